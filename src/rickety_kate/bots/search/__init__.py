"""Looking ahead: imagined deals, the networks that play them, and proofs."""
