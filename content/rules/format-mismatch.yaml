id: format-mismatch
title: A value is asked for in two forms
lesson: quality
reason: |
  The wording, the example and the `format` or `pattern` each tell a model how to write a value, most often a date or time, and here they disagree. It may follow any of them. At best the call is refused. At worst your code reads the day as the month. The rule also reports a parameter that asks for local time when the tool says that all times are in UTC, or the other way round.

  One case is easy to miss: JSON Schema's `date-time` and `time` need seconds and an offset, as in `09:30:00+01:00`, although ISO 8601 does not. The rule can be mistaken when an example shows what a user might say, and not what to send.
remedy: Choose the form that your code parses, and use it in the wording, the keywords and every example.
bad: |
  {
    "name": "list_ferries",
    "description": "Returns sailing times and seats left.",
    "parameters": {
      "type": "object",
      "properties": {
        "date": {
          "type": "string",
          "format": "date",
          "description": "Day of travel, e.g. 23/04/2027."
        }
      },
      "required": ["date"]
    }
  }
good: |
  {
    "name": "list_ferries",
    "description": "Returns sailing times and seats left.",
    "parameters": {
      "type": "object",
      "properties": {
        "date": {
          "type": "string",
          "format": "date",
          "description": "Day of travel, e.g. 2027-04-23."
        }
      },
      "required": ["date"]
    }
  }
