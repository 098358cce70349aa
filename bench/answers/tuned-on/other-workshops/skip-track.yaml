id: skip-track
kind: workshop
title: Design a tool that skips a track
prompt: |
  Write the definition of a tool that skips the track now playing in a music player.
  A skip has a direction (next or previous). The user may also say how many tracks to skip and on which device.
tools:
  - does: skips to the next or previous track in the music player
    verbs: [skip, jump, advance, move]
    things: [track, song, music, queue]
    requests:
      - Next song, please.
      - I don't like this one, skip it.
      - Go back two tracks on the kitchen speaker.
    returns: [track title, artist, album, queue position]
    parameters:
      - { role: direction, words: [direction, way, next, previous], type: enum, required: true }
      - { role: count, words: [count, number, steps, how many], type: integer, required: false }
      - { role: device, words: [device, speaker, player], type: string, required: false }
neighbours:
  - name: pause_playback
    does: pauses the music
    verbs: [pause, stop, halt]
    requests: [Stop the music for a moment.]
  - name: play_music
    does: plays a song, album or playlist chosen by name
    verbs: [play, start, put on]
    requests: [Put on my running playlist., Play some jazz.]
  - name: set_volume
    does: makes the music louder or quieter
    verbs: [set, raise, lower]
    requests: [Make it a bit louder.]
solution: |
  {
    "name": "skip_track",
    "description": "Skips from the current track to the next or previous one in the player's queue. Returns the title and artist of the track that is now playing. Use it when the user wants to move past a song or go back to an earlier one. Do not use it to choose a song by name (use play_music) or to stop the music (use pause_playback).",
    "parameters": {
      "type": "object",
      "properties": {
        "direction": { "type": "string", "enum": ["next", "previous"], "description": "Which way to move through the queue." },
        "count": { "type": "integer", "minimum": 1, "default": 1, "description": "How many tracks to move by; 1 if left out." },
        "device": { "type": "string", "description": "Name of the speaker or phone to control; the active one if left out." }
      },
      "required": ["direction"]
    }
  }
