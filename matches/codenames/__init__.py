"""What only Codenames stores: servers' packs and the daily puzzle."""
