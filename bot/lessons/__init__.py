"""Teaching the game: the rule book, help at the table, and counting any hand."""
