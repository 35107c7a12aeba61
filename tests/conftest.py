import pytest

pytest.register_assert_rewrite("tests.support")


def pytest_addoption(parser):
    parser.addoption(
        "--update-stored",
        action="store_true",
        help="rewrite the stored transcripts and generated pages, and do not compare them",
    )
    parser.addoption(
        "--thorough", action="store_true", help="play many more seeds and generate many more cases"
    )


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture
def compare_stored(request):
    def compare(path, text):
        if request.config.getoption("--update-stored"):
            path.write_text(text, encoding="utf-8")
        assert path.exists(), f"{path.name} is missing: run pytest with --update-stored"
        assert path.read_text(encoding="utf-8") == text

    return compare
