challenge-direct = ### { $name } challenges { $opponent } to cribbage
challenge-rematch = ### { $name } offers { $opponent } a rematch
challenge-open = ### { $name } wants a game of cribbage. Who's in?
challenge-lapses = Lapses { $lapses }.
challenge-footer = Game { $game } · fair-shuffle hash: { $hash }
challenge-accepted = ### { $first } against { $second }
challenge-declined = { $opponent } declined the challenge from { $name }.
challenge-withdrawn = { $name } withdrew the challenge.
challenge-lapsed = The challenge from { $name } lapsed without an answer.
challenge-admin = { $admin } removed the challenge from { $name }. Reason: { $reason }
cut =
    The cut for first deal:
    { $cards }
cut-tied =
    A tied cut:
    { $cards }
cut-dealer = { $name } cut lower and deals first.
loser-deals = { $name } lost the last game and deals first.
thread-name = Cribbage · { $name } · { $game }

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw

challenge-sent = Your challenge is on its way.
challenge-in-thread = It is in a thread of its own: { $thread }
challenge-self = You can't challenge yourself. Pick someone else, or let anyone accept.
challenge-bot = That bot doesn't play cribbage. Challenge a person, or me.
challenge-stranger = They aren't a member of this server.
challenge-unseen = { $name } can't see this channel. Challenge them in one that you share.
challenge-taken = This challenge has already been accepted.
challenge-closed = This challenge is no longer open. Start another with `/cribbage challenge`.
not-your-challenge = This challenge isn't yours. Start your own with `/cribbage challenge`.
accept-own = This is your own challenge: someone else has to accept it.
wrong-button-declined = This is your own challenge. Tap **Withdraw** to take it back.
wrong-button-withdrawn = Only the challenger can withdraw. Tap **Decline** to turn it down.
channel-busy = This channel already has a game ({ $link }), and I can't make a thread for another. { $why }
rematch-offered = A rematch has already been offered: { $link }
rematch-impossible = This game can't have a rematch. Start a new one with `/cribbage challenge`.

missing-permissions = I can't run a game here without these permissions: **{ $names }**. Ask an admin to grant them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
challenge-moved = This channel has another game, so this one is in { $thread }.
threads-forbidden = Try another channel, or ask an admin to let me **Create Public Threads** and **Send Messages in Threads**.
threads-impossible = A voice chat, a forum post or a private thread holds one game at a time, so try another channel.
private-thread = This thread is private, and I'm not in it yet. Send a message here that mentions { $bot } to let me in, and then try again.
permission-connect = Connect
permission-create_public_threads = Create Public Threads
cannot-start = I haven't started a game, because I couldn't look at this thread. { $why }
