import csv
import io
import json
from datetime import date, datetime

import pytest

from pylog import Engine, Term
from pylog.api.sources import SourceError


@pytest.fixture
def kb():
    return Engine()


def test_pandas_both_ways(kb):
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame(
        {
            "zip": ["007", None],
            "n": pd.array([2**60 + 1, None], dtype="Int64"),
            "x": [0.5, float("nan")],
            "at": pd.to_datetime(["2024-01-31 10:00", None]),
        },
        index=pd.Index(["a", "b"], name="key"),
    )
    assert kb.load(frame, "t") == 2
    assert kb.columns("t") == ("key", "zip", "n", "x", "at")
    table = kb.table("t(K, Z, N, X, At)")
    first = ("a", "007", 2**60 + 1, 0.5, datetime(2024, 1, 31, 10))
    assert table.rows == [first, ("b", None, None, None, None)]
    assert table.to_pandas()["N"].tolist() == [2**60 + 1, pd.NA]


def test_polars_both_ways(kb):
    pl = pytest.importorskip("polars")
    frame = pl.DataFrame({"A": ["x", None], "B": [2**60 + 1, None], "C": [date(2024, 1, 31), None]})
    kb.load(frame.lazy(), "t")
    assert kb.holds("t(x, _, date(2024, 1, 31))")
    assert kb.table("t(A, B, C)").to_polars().equals(frame)
    assert kb.table("member(X, [1, a, f(b)])").to_polars()["X"].to_list() == ["1", "a", "f(b)"]
    assert kb.table("member(X, [1, 2.5])").to_polars()["X"].to_list() == [1.0, 2.5]


def test_empty_frames(kb):
    pd = pytest.importorskip("pandas")
    kb.load(pd.DataFrame({"a": [], "b": []}), "t")
    assert list(kb.table("t(A, B)").to_pandas().columns) == ["A", "B"]
    with pytest.raises(TypeError, match="name="):
        kb.load(pd.DataFrame({"a": [1]}))


def test_a_value_with_no_term_loads_nothing(kb):
    pd = pytest.importorskip("pandas")
    with pytest.raises(TypeError, match="row 2"):
        kb.load(pd.DataFrame({"a": [1, object()]}), "t")
    assert not kb.holds("current_predicate(t/_)")


def test_graphs_both_ways(kb):
    nx = pytest.importorskip("networkx")
    graph = nx.Graph([("a", (0, 1), {"weight": 2}), ("a", "a", {"weight": 1})])
    graph.add_node("lone", colour="red")
    assert kb.load(graph, attributes=["weight"]) == 3
    assert kb.load(graph, nodes=True, attributes=["colour"]) == 3
    assert kb.once("node(N, red)").N == "lone"
    back = kb.table("edge(From, To, Weight)").to_networkx(nx.Graph())
    assert nx.utils.edges_equal(back.edges(data=True), graph.edges(data=True))
    assert kb.load(nx.MultiDiGraph([(1, 2), (1, 2)]), "link") == 2
    with pytest.raises(SourceError, match="no attribute 'wieght'"):
        kb.load(graph, attributes=["wieght"])


def test_csv_keeps_text_from_running(kb, tmp_path):
    values = ["=1+1", " @x", "-a", "a;=b", 'q"\r', -1, None, True, Term("-", "a"), date(2024, 1, 2)]
    table = kb.table("member(X, _Values)", _Values=values)
    text = table.to_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == text.encode()
    assert [cell for (cell,) in csv.reader(io.StringIO(text, newline=""))] == [
        "X", "'=1+1", "' @x", "'-a", "a;=b", 'q"\r', "-1", "", "true", "'-a", "2024-01-02",
    ]  # fmt: skip
    assert '"a;=b"' in text
    assert table.to_csv(guard=False).startswith("X\n=1+1\n")


def test_json(kb):
    table = kb.table("B = f(x), A = A", A={"k": [1, None, date(2024, 1, 2)]})
    assert json.loads(table.to_json()) == {"B": "f(x)", "A": {"k": [1, None, "2024-01-02"]}}


def test_a_table_loads(kb):
    assert kb.load(kb.table("between(1, inf, N)", limit=3), "small") == 3
    assert (kb.columns("small"), kb.columns("other")) == (("N",), None)


def test_an_index_is_left_out_only_if_a_column_repeats_it(kb):
    frame = pytest.importorskip("pandas").DataFrame({"team": ["a", "a", "b"]})
    kb.load(frame.groupby("team").agg({"team": "count"}), "size")
    assert list(kb.rows("size(Team, N)")) == [("a", 2), ("b", 1)]
    kb.load(frame.set_index("team", drop=False), "once_each")
    assert kb.columns("once_each") == ("team",)
