id: parameters-undeclared
title: The description names an argument that is not declared
lesson: anatomy
reason: |
  The description tells a model to pass something, or acts on one record, as in “Updates a loan by ID”, but the schema has no parameters. The model may call the tool with nothing, or make up a key and a type, and your validator has nothing to check them against.

  The rule looks only at tools that declare no parameters at all. It can be mistaken when the name in the description belongs to another tool, or to a field of the result.
remedy: Declare each argument under `properties`, with a type and a description. If the tool takes none, reword the sentence.
bad: |
  {
    "name": "open_locker",
    "description": "Releases the door. Requires a pickup_code.",
    "parameters": {
      "type": "object",
      "properties": {}
    }
  }
good: |
  {
    "name": "open_locker",
    "description": "Releases the door. Requires a pickup_code.",
    "parameters": {
      "type": "object",
      "properties": {
        "pickup_code": {
          "type": "string",
          "description": "Six digits, sent by text."
        }
      },
      "required": ["pickup_code"]
    }
  }
