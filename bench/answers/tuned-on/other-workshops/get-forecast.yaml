id: get-forecast
kind: workshop
title: Design a tool that gets a weather forecast
prompt: |
  Write the definition of a tool that gets the weather forecast for a place.
  A forecast needs a location. The user may also say how many days ahead, and choose the units (metric or imperial).
tools:
  - does: gets the weather forecast for a place
    verbs: [get, fetch, look up, forecast, predict]
    things: [forecast, weather, outlook]
    requests:
      - Will it rain in Lisbon tomorrow?
      - What is the weather going to be like in Oslo this week?
      - Give me the five-day forecast for Denver in Fahrenheit.
    returns: [high and low temperature, chance of rain, wind, conditions]
    parameters:
      - { role: location, words: [location, city, place], type: string, required: true }
      - { role: days, words: [days, days ahead, horizon], type: integer, required: false }
      - { role: units, words: [units, metric, imperial, scale], type: enum, required: false }
neighbours:
  - name: get_current_conditions
    does: reports the weather right now
    verbs: [report, observe]
    requests: ["How warm is it outside right now?"]
  - name: get_weather_history
    does: looks up the recorded weather of past dates
    verbs: [look up, recall]
    requests: ["How much did it rain last March?", "Was it sunny in Rome yesterday?"]
  - name: list_weather_alerts
    does: lists official storm and flood warnings
    verbs: [list, warn]
    requests: ["Is there a flood warning for my area?"]
solution: |
  {
    "name": "get_forecast",
    "description": "Gets the daily weather forecast for a place. Returns the high and low temperature, chance of rain and wind for each day. Use it when the user asks what the weather will be tomorrow or in the coming days. Do not use it for the weather right now or on past dates; use get_current_conditions or get_weather_history instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "location": { "type": "string", "description": "City and country to forecast for, such as Lisbon, Portugal." },
        "days": { "type": "integer", "minimum": 1, "maximum": 14, "description": "Number of days ahead to cover, from 1 to 14." },
        "units": { "type": "string", "enum": ["metric", "imperial"], "description": "Measurement system for temperature and wind speed." }
      },
      "required": ["location"]
    }
  }
