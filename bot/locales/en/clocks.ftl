pace-live = **Live:** 3 minutes a move.
pace-relaxed = **Relaxed:** 24 hours a move, 72 in all.
time-left = Time runs out { $when }
ping-away = { $name }, it's your move.
ping-nearly-out = ⏰ { $name }, your time runs out { $when }.

paused-permissions = ⏸️ I can't post the table, so the clocks are stopped. An admin needs to give me **View Channel**, **Send Messages** and **Attach Files** here. You can play on from your hand.
paused-thread = ⏸️ This thread is locked, so I can't post the table and the clocks are stopped until a moderator unlocks it.
paused-outage = ⏸️ I can't update the table just now, so the clocks are stopped. You can play on from your hand.

limit-commands = That's more than { $limit } commands in a minute. Please wait a moment.
limit-games = You're in { $limit } games here, which is the limit. Finish one first; `/cribbage games` lists them.
limit-challenges = You have { $limit } challenges open, which is the limit. Withdraw one first; `/cribbage games` lists them.
limit-untaken = { $limit } of your challenges went untaken in the last hour. Please try again later.
limit-pester = They haven't taken up your last { $limit } challenges. You can ask again in an hour, or they can challenge you.
challenge-pending = There's already an open challenge between you two: { $link }
challenge-elsewhere = In this server, games start in { $channels }.
