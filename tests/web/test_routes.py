import json
import signal
import socket
import subprocess
import sys
import tempfile
from http.client import HTTPConnection

import pytest
from starlette.testclient import TestClient

import classy
from classy.files import EXAMPLES
from classy.readers import load_documents
from classy.render.summary import render
from classy.web import engine, guard, shelf
from classy.web.app import Served, create_app
from classy.web.server import listen

DAY1, DAY2 = EXAMPLES / "flood" / "day1", EXAMPLES / "flood" / "day2"
OWN = "http://127.0.0.1:8765"
BRIDGE = "The council closed the old bridge over the river on Monday after engineers found cracks."
FERRY = "A free ferry will carry people across the river from Tuesday until the repairs are done."


def client_of(**served):
    return TestClient(create_app(Served(**served)), OWN)


@pytest.fixture
def client():
    return client_of()


def new_shelf(client):
    return f"/app/shelves/{client.post('/app/shelves').json()['token']}"


def add(client, place, name, text):
    return client.post(f"{place}/files", params={"name": name}, content=text)


def names(client, place):
    return [file["name"] for file in client.get(place).json()]


@pytest.mark.parametrize(
    "keywords",
    [
        {"documents": [BRIDGE, FERRY], "query": "What about the ferry?", "words": 20, "fill": True, "explain": True},
        {"documents": [BRIDGE, FERRY], "known": BRIDGE, "title": None},
        {"documents": {"a": BRIDGE, "b": FERRY}, "method": "lead", "budget": 16},
        {"documents": [{"id": "x", "bericht": BRIDGE, "url": "u"}], "columns": {"text": "bericht"}, "language": "nl"},
        {"documents": []},
    ],
)
def test_the_route_answers_as_summarize_does(client, keywords):
    assert client.post("/api/summarize", json=keywords).text == render(classy.summarize(**keywords), "json")


def test_the_paths_are_analysed_once_and_serve_when_there_are_no_documents(monkeypatch):
    made = []
    monkeypatch.setattr(engine, "Collection", lambda *corpus: made.append(corpus) or classy.Collection(*corpus))
    client = client_of(documents=load_documents(DAY2), known=load_documents(DAY1))
    for query in ("Is the water safe?", "How many homes were flooded?"):
        assert (
            client.post("/api/summarize", json={"query": query}).json()["text"]
            == classy.summarize(DAY2, query, DAY1).text
        )
        assert client.post(f"{new_shelf(client)}/view", json={"query": query}).status_code == 200
    assert len(made) == 1
    assert not client.post("/api/summarize", json={"known": []}).json()["is_update"]
    assert not client.post("/api/summarize", json={"documents": [FERRY]}).json()["is_update"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "object"),
        ('{"documents": null}', "give documents"),
        ('{"documents": 3}', "documents must be"),
        ('{"documents": [3]}', "document 1"),
        ('{"documents": [{"path": "notes.txt"}]}', "no file"),
        ('{"known": {"path": "notes.txt"}}', "no file"),
        ('{"weights": "weights.json"}', "no file"),
        ('{"background": "corpus"}', "no file"),
        ('{"encoder": "model"}', "no file"),
        ('{"count": "len"}', "'count' is unknown"),
        ('{"\\ud800": 1}', "unknown"),
        ('{"words": true}', "whole number"),
        ('{"explain": 1}', "true or false"),
        ('{"columns": {"text": 1}}', "columns"),
        (json.dumps({"query": "why " * 3000}), "limit"),
        ('{"documents": "Text.", "words": 0}', "words"),
        ('{"documents": "Text.", "language": "../en"}', "language"),
        ('{"documents": "Text.", "method": "oracle"}', "oracle"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_request_gets_its_cause_as_json(client, body, cause):
    response = client.post("/api/summarize", content=body)
    assert response.status_code == 400 and cause in response.json()["error"]


def test_a_string_is_never_a_path(client):
    path = str(DAY1 / "courier.txt")
    assert "Aldermouth" not in client.post("/api/summarize", json={"documents": [path]}).text


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "/", {"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200),
        ("GET", "/", {"Host": "other.example:8765"}, 403),
        ("GET", "/", {"Host": "127.0.0.1:8765.other.example"}, 403),
        ("POST", "/api/summarize", {"Origin": "http://other.example"}, 403),
        ("POST", "/app/shelves", {"Origin": "http://127.0.0.1:9000"}, 403),
        ("POST", "/app/shelves", {"Origin": "null"}, 403),
        ("GET", "/api/summarize", {}, 405),
        ("GET", "/pyproject.toml", {}, 404),
        ("POST", "/app/shelves?example=../flood", {}, 400),
        ("GET", "/app/shelves/guessed", {}, 410),
    ],
)
def test_who_and_what_is_served(client, method, path, headers, status):
    response = client.request(method, path, headers=headers)
    assert response.status_code == status and (status == 200 or response.json()["error"])


def test_a_large_request_is_refused_before_it_is_sent(address):
    connection = HTTPConnection(address.split("/")[2], timeout=30)
    connection.request("POST", "/api/summarize", headers={"Content-Length": str(guard.MOST_BYTES + 1)})
    response = connection.getresponse()
    assert response.status == 413 and "32 MB" in json.load(response)["error"]
    connection.close()


def test_limits(client, monkeypatch):
    monkeypatch.setattr(guard, "MOST_BYTES", 1000)
    monkeypatch.setattr(shelf, "MOST_CHARACTERS", 300)
    monkeypatch.setattr(shelf, "MOST_FILES", 2)
    place = new_shelf(client)
    assert add(client, place, "chunked.txt", iter([b"x" * 600] * 2)).status_code == 413
    assert "characters" in add(client, place, "long.txt", BRIDGE * 4).json()["error"]
    assert [add(client, place, name, BRIDGE).status_code for name in "abc"] == [200, 200, 400]
    assert names(client, place) == ["a", "b"]


def test_one_browsers_uploads_are_not_anothers_and_never_reach_the_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    client = client_of(documents=[classy.Document("served", BRIDGE)])
    mine, yours = new_shelf(client), new_shelf(client)
    assert add(client, mine, "ferry.txt", FERRY + "\n" * 2_000_000).status_code == 200
    client.patch(mine, json={"read": [1]})
    assert "ferry" in client.post(f"{mine}/view").json()["html"]
    assert "ferry" not in client.post(f"{yours}/view").text + client.post("/api/summarize").text
    assert [(file["name"], file["known"]) for file in client.get(yours).json()] == [("served", False)]


def test_namesakes_tables_and_hidden_files(client):
    place = new_shelf(client)
    for name, text in [("news.txt", BRIDGE), ("news.txt", FERRY), ("news.txt", FERRY), ("a/.DS_Store", b"\0\1")]:
        assert add(client, place, name, text).status_code == 200
    add(client, place, "rows.csv", f"text\n{BRIDGE}\n{FERRY}\n")
    listed = [(file["name"], file["documents"]) for file in client.get(place).json()]
    assert listed == [("news.txt", 1), ("news.txt (2)", 1), ("rows.csv", 2)]


def test_idle_tabs_without_uploads_go_first(client):
    mine, idle = new_shelf(client), new_shelf(client)
    add(client, mine, "a.txt", BRIDGE)
    for _ in range(shelf.MOST_SHELVES):
        new_shelf(client)
    assert names(client, mine) == ["a.txt"] and client.get(idle).status_code == 410


def test_a_taken_port_and_a_missing_path_are_named(command):
    with listen(0) as taken:
        assert taken.getsockname()[0] == "127.0.0.1" and taken.family == socket.AF_INET
        status, _, err = command("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert status == 2 and "cannot be used" in err
    status, _, err = command("serve", "--no-browser", "--port", 0, "missing.txt")
    assert status == 2 and "missing.txt" in err


def test_the_command_serves_its_paths_until_interrupted():
    words = [sys.executable, "-m", "classy", "serve", DAY1, "--port", "0", "--no-browser"]
    # A job in the background inherits a deaf ear for Ctrl-C.
    hearing = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=hearing) as app:
        try:
            connection = HTTPConnection(app.stdout.readline().split("/")[2], timeout=60)
            connection.request("POST", "/api/summarize", '{"words": 40}')
            assert json.load(connection.getresponse())["text"] == classy.summarize(DAY1, words=40).text
            app.send_signal(signal.SIGINT)
            assert "Traceback" not in app.communicate(timeout=60)[1] and app.returncode == 130
        finally:
            app.kill()
