"""Whole sentences side by side. Languages differ in order, case and gender, so none is built from clauses."""

from rickety_kate.sentences import Message, advice


def together(*messages: Message | None) -> Message:
    sentences = [each for message in messages if message for each in sentences_of(message)]
    return sentences[0] if len(sentences) == 1 else advice.SEVERAL(sentences=sentences)


def sentences_of(message: Message) -> tuple[Message, ...]:
    return tuple(message["sentences"]) if message.id == advice.SEVERAL.id else (message,)
