"""Shuffles, ids, short codes and keys."""

import hashlib
import re
import secrets
from random import Random

from rickety_kate.core import Rules
from rickety_kate.core.deal import Hands, shuffled_hands

# No vowels, so no words; and only one of M and N, F and S, B and P, D and T, which sound alike on a phone.
CODE_LETTERS = "BCDGHJKLMQRSWXYZ"
CODE_LENGTH = 6

_DERIVED = "0000"
_TABLE_ID = re.compile(r"[0-9a-f]{20}")


def shuffle(rules: Rules, seed: int | None, deal_number: int) -> Hands:
    return shuffled_hands(rules, None if seed is None else Random(f"{seed}/{deal_number}"))


def new_table_id(*derived_from: str) -> str:
    """Unguessable, since it is the invitation; or, given words, the same for everyone who has them."""
    return digest("\n".join(derived_from))[:16] + _DERIVED if derived_from else secrets.token_hex(10)


def may_be_chosen(table_id: str) -> bool:
    """Whether an import may open a table with this id, which must not be one that others could derive."""
    return is_table_id(table_id) and not is_derived(table_id)


def is_derived(table_id: str) -> bool:
    return table_id.endswith(_DERIVED)


def is_table_id(text: str) -> bool:
    return bool(_TABLE_ID.fullmatch(text))


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return re.sub("[^A-Z0-9]", "", typed.upper())


def new_key() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in place of a key. Keys are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]
