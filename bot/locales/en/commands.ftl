# A command's value is its name. See bot/commands.py for the attributes.

cmd-cribbage = cribbage
    .about = Play cribbage
cmd-cribbage-challenge = challenge
    .about = Challenge someone to a game of cribbage
    .opponent = opponent
    .opponent-about = Whom to play. Leave it out to let anyone accept
cmd-cribbage-hand = hand
    .about = Open your hand
cmd-cribbage-board = board
    .about = Bring this channel's table down to the latest messages
cmd-cribbage-games = games
    .about = List your games, and whose move it is
cmd-cribbage-resign = resign
    .about = Give up your game, or offer to call it off
cmd-cribbage-verify = verify
    .about = Check that a game's shuffles were fair
    .game = game
    .game-about = The id under its table or result. By default, the game here or your last one
cmd-leaderboard = leaderboard
    .about = This server's cribbage standings
