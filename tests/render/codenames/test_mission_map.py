from games.codenames.missions import MISSIONS
from render.codenames import mission_map


def test_the_map_is_the_same_after_a_restart():
    progress = mission_map.Progress("0 of 20", "Best", (*MISSIONS,), {}, next(iter(MISSIONS)))
    before = mission_map.map_image(progress)
    mission_map._island.cache_clear()
    assert mission_map.map_image(progress) == before
