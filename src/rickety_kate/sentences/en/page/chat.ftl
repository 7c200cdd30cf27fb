## Table talk.

chat-title = Chat
chat-unsent = Will be sent when you are back
chat-muted = Chat is muted.
chat-empty = Nobody has said anything yet.
chat-message = Message
chat-placeholder = Say something
chat-send = Send
chat-mute = Mute chat and reactions
chat-your-turn = Your turn: back to the cards
chat-reactions = Reactions
chat-said = { $name }: { $text }
