id: add-to-playlist
kind: workshop
title: Design a tool that adds songs to a playlist
prompt: |
  Write the definition of a tool that adds songs to one of the user's existing playlists.
  It needs the playlist and a list of tracks. The user may also give the position, as a number, at which they go in.
tools:
  - does: adds tracks to an existing playlist
    verbs: [add, append, insert, put, save]
    things: [playlist, track, song]
    requests:
      - Put this song on my running playlist.
      - Add these three tracks to Road Trip.
      - Stick that one at the top of my dinner mix.
    returns: [number of tracks added, new playlist length, skipped duplicates, snapshot id]
    parameters:
      - { role: playlist, words: [playlist, list, mix], type: string, required: true }
      - { role: tracks, words: [tracks, songs, uris], type: array, required: true }
      - { role: position, words: [position, index, insert at], type: integer, required: false }
neighbours:
  - name: create_playlist
    does: creates a new empty playlist
    verbs: [create, make, start]
    requests: ["Make me a new playlist called Focus."]
  - name: remove_from_playlist
    does: removes tracks from a playlist
    verbs: [remove, delete, take off]
    requests: ["Take this song off my gym playlist."]
  - name: search_tracks
    does: searches the catalogue for songs
    verbs: [search, find, look up]
    requests: ["Find me some songs about summer."]
solution: |
  {
    "name": "add_to_playlist",
    "description": "Adds one or more tracks to an existing playlist. Returns the number of tracks added and the new playlist length. Use it when the user wants to put songs on a playlist they already have. Do not use it to make a new playlist; use create_playlist instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "playlist_id": { "type": "string", "description": "ID of the playlist that receives the songs." },
        "track_ids": { "type": "array", "items": { "type": "string" }, "description": "Catalogue IDs of the tracks to add, in order." },
        "position": { "type": "integer", "minimum": 0, "description": "Zero-based index at which to insert; leave out to append at the end." }
      },
      "required": ["playlist_id", "track_ids"]
    }
  }
