id: archive-document
kind: workshop
title: Design a tool that archives a document
prompt: |
  Write the definition of a tool that moves one document out of the active workspace and into the archive, where it is kept read-only.
  It needs the document and a reason, which is one of completed, superseded or expired. The user may also give a date to keep it until, and ask for its owner to be notified.
tools:
  - does: moves a document into the archive
    verbs: [archive, shelve, retire, file away, store]
    things: [document, file, record, archive]
    requests:
      - Archive last year's budget, we are done with it.
      - Put the old travel policy away, but do not lose it.
      - This contract has expired, so file it away until 2032.
    returns: [archive id, archive location, time archived, retention date]
    parameters:
      - { role: document, words: [document, file, document id], type: string, required: true }
      - { role: reason, words: [reason, why, cause], type: enum, required: true }
      - {
          role: keep until,
          words: [keep until, retention, retain, expiry],
          type: date,
          required: false,
        }
      - { role: notify, words: [notify, tell, alert, owner], type: boolean, required: false }
neighbours:
  - name: delete_document
    does: deletes a document for good
    verbs: [delete, erase, destroy]
    requests: [Get rid of this draft permanently.]
  - name: restore_document
    does: brings an archived document back to the workspace
    verbs: [restore, unarchive, bring back]
    requests: [I need the old handbook back so that I can edit it.]
  - name: search_documents
    does: finds documents by title or content
    verbs: [search, find, look for]
    requests: ["Where is the supplier agreement?", "Which files mention the merger?"]
solution: |
  {
    "name": "archive_document",
    "description": "Moves one document from the active workspace into the read-only archive. Returns the archive id, the archive location and the retention date. Use it when the user has finished with a document but wants it kept. Do not use it to erase a document for good (use delete_document) or to bring one back (use restore_document).",
    "parameters": {
      "type": "object",
      "properties": {
        "document_id": { "type": "string", "description": "Identifier of the document to archive, as given by search_documents, such as DOC-4821." },
        "reason": { "type": "string", "enum": ["completed", "superseded", "expired"], "description": "Why the document is leaving the active workspace." },
        "keep_until": { "type": "string", "format": "date", "description": "Last day on which the archive must keep the document, as YYYY-MM-DD. Leave it out to keep it indefinitely." },
        "notify_owner": { "type": "boolean", "default": false, "description": "Whether to tell the document's owner that it was archived. Defaults to false." }
      },
      "required": ["document_id", "reason"]
    }
  }
