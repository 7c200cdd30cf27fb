## The phones and computers on which one person is in a party.

devices-title = Your devices
devices-about = Each of these can see and play your cards in this party.
devices-this = This device
devices-number = Device { $number }
devices-joined = Joined on { DAY($added) }
devices-by-link = Opened your private link on { DAY($added, hour: "numeric", minute: "2-digit") }
devices-allowed = Allowed on { DAY($added, hour: "numeric", minute: "2-digit") }
devices-undated = Added some time ago
devices-here = Here now
devices-new = New
devices-remove = Remove
devices-remove-named = Remove device { $number }
devices-remove-title = Remove this device?
devices-remove-detail = It will no longer see or play your cards, and your private link will stop working.
devices-too-new = This device is new. After a day it can remove the earlier ones.

devices-new-by-link = <strong>A new device has opened your private link.</strong> It can see and play your cards.
devices-new-by-host = <strong>A new device was let in as you.</strong> It can see and play your cards.
devices-keep = It’s mine
devices-remove-it = Remove it
