"""Enters a value into the form that the web table made from its schema, as a person would."""

import json

import jsonschema_rs


def fill_in(form, schema, value, path=""):
    named = form.locator(f'[name="{path}"]')
    if "const" in schema or schema.get("type") == "null" or schema.get("x-prose") is False:
        return
    if "anyOf" in schema:
        _fill_union(form, schema, value, path)
    elif "enum" in schema or schema["type"] == "integer":
        _enter(named, value)
    elif schema["type"] == "string":
        named.fill(value)
    elif schema.get("x-widget") == "strokes":
        for stroke in value:
            draw(form.locator(f'[data-name="{path}"]'), stroke["points"][:3])
    elif schema.get("uniqueItems"):
        for item in value:
            _option(named, _key(item)).check()
    elif schema["type"] == "array":
        for index, item in enumerate(value):
            if index >= schema["minItems"]:
                named.click()
            fill_in(form, schema["items"], item, f"{path}.{index}")
    elif "x-total" in schema:
        for name, points in value.items():
            for _ in range(points):
                form.locator(f'[name="{path}.{name}"]').click()
    else:
        for name, part in value.items():
            fill_in(form, schema["properties"][name], part, f"{path}.{name}".lstrip("."))


def draw(pad, points):
    pad.scroll_into_view_if_needed()
    box, mouse = pad.bounding_box(), pad.page.mouse
    places = [
        (box["x"] + x * box["width"] / 1000, box["y"] + y * box["height"] / 1000) for x, y in points
    ]
    mouse.move(*places[0])
    mouse.down()
    for place in places[1:]:
        mouse.move(*place)
    mouse.up()


def _key(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _option(named, key):
    return named.and_(named.page.locator(f"[value={json.dumps(key, ensure_ascii=False)}]"))


def _control(named):
    """The type of the control, or None where the only possible value needs none."""
    return named.evaluate_all("(controls) => controls[0]?.type")


def _enter(named, value, key=None):
    key = key or _key(value)
    match _control(named):
        case "radio":
            _option(named, key).check()
        case "submit":
            _option(named, key).focus()
        case "select-one":
            named.select_option(key)
        case "number" | "text" | "textarea" if value is not None:
            named.fill(str(value))


def _alternatives(schema):
    return (
        [leaf for each in schema["anyOf"] for leaf in _alternatives(each)]
        if "anyOf" in schema
        else [schema]
    )


def _fill_union(form, schema, value, path):
    named = form.locator(f'[name="{path}"]')
    shapes = [each for each in _alternatives(schema) if each.get("type") != "null"]
    index = next((n for n, each in enumerate(shapes) if jsonschema_rs.is_valid(each, value)), None)
    other = f"other-{index}"
    if form.locator(f'[name="{path}"][value="{other}"], [name="{path}"] [value="{other}"]').count():
        _enter(named, value, other)
        fill_in(form, shapes[index], value, f"{path}.{other}")
    else:
        _enter(named, value)
