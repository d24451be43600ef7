"""Members, servers, and which shards this process looks after."""
