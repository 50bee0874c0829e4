import pytest

from tests.browser.site.host import StaticHost
from tests.harness.builds import built


@pytest.fixture
def host(tmp_path_factory):
    with StaticHost(built("site", tmp_path_factory)) as running:
        yield running
