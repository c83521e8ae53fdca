import json


def read_json(path, limits):
    return json.loads(path.read_bytes())
