"""Plays any Tabletale game in a terminal, knowing only each view's `board` and `actions`.

python terminal.py http://127.0.0.1:8000 Ana --new fall
python terminal.py http://127.0.0.1:8000 Ben --join CODE
"""

import argparse
import json
import uuid

import httpx


def show(text):
    """Other players' words are text, so their control characters must not reach the terminal."""
    print("".join(each if each.isprintable() or each == "\n" else " " for each in text))


def fill_in(action):
    """Asks for each field. An empty answer keeps the example's value."""
    command = dict(action["example"])
    for name, field in action["schema"]["properties"].items():
        if name == "type" or len(field.get("enum", [0, 0])) == 1:
            continue
        shape = field.get("anyOf", [field])[0]
        for value, label in zip(shape.get("enum", []), shape.get("x-labels", []), strict=True):
            show(f"    {json.dumps(value)}: {label}")
        show(f"  {field.get('description', name)} [{json.dumps(command[name])}]")
        if answer := input("  > "):
            try:
                command[name] = answer if shape.get("x-prose") else json.loads(answer)
            except ValueError:
                command[name] = answer
    return command


def play(http, url):
    told = 0
    while True:
        view = http.get(url).json()
        while told < view["version"]:
            for event in http.get(f"{url}/events", params={"after": told}).json()["items"]:
                show(event["text"])
                told = event["version"]
        if view["status"] == "ended":
            return
        for widget in view["board"]:
            if widget["type"] == "prompt":
                show(f"== {widget['title']}: {widget['text']}")
            elif widget["type"] == "cards":
                show(f"== {widget['title']}: {', '.join(c['label'] for c in widget['cards'])}")
        actions = dict(enumerate(view["actions"], start=1))
        show(" | ".join(f"{number} {action['label']}" for number, action in actions.items()))
        choice = input("Pick an action, or press Enter to look again: ")
        if choice.isdecimal() and int(choice) in actions:
            once = {"Idempotency-Key": str(uuid.uuid4())}
            reply = http.post(f"{url}/commands", json=fill_in(actions[int(choice)]), headers=once)
            if reply.is_error:
                show(f"!! {reply.json()['detail']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server")
    parser.add_argument("name")
    way_in = parser.add_mutually_exclusive_group(required=True)
    way_in.add_argument("--new", metavar="GAME")
    way_in.add_argument("--join", metavar="CODE")
    given = parser.parse_args()
    with httpx.Client(base_url=given.server) as http:
        if given.new:
            reply = http.post(f"/v1/games/{given.new}/sessions", json={"name": given.name})
        else:
            reply = http.post("/v1/join", json={"name": given.name, "code": given.join})
        seat = reply.json()
        if reply.is_error:
            raise SystemExit(seat["detail"])
        if given.new:
            print(f"Others join with {seat['join_code']}.")
        http.headers["Authorization"] = f"Bearer {seat['token']}"
        play(http, seat["url"])


if __name__ == "__main__":
    main()
