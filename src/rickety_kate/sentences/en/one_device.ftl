## Refusals where several people share one device, to play or to keep score.

one_device-wrong-number-of-names = These rules are for { $players } players, not { $given }.
one_device-same-name = Two players are called { $name }. Give each a name of their own.
one_device-too-few-people = Pass and play needs at least two people.
one_device-not-pass-and-play = This table is not played on one device.
one_device-not-their-turn = It is not that player's turn to have the device.
one_device-no-aids = Pass and play has no hints, tracker or undo.
