"""Codinca: swap and flip the tiles of an altar until yours match four secret keys."""
