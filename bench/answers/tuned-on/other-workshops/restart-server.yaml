id: restart-server
kind: workshop
title: Design a tool that restarts a server
prompt: |
  Write the definition of a tool that restarts one server.
  A restart needs the server and a mode, graceful or forced. The user may also ask for a delay before it begins and give a list of people to notify.
tools:
  - does: restarts a server
    verbs: [restart, reboot, power-cycle, bounce]
    things: [server, host, machine, instance]
    requests:
      - Reboot web-03, it has frozen.
      - Restart the staging machine gracefully in ten minutes.
      - Bounce the database host and tell the on-call team.
    returns: [operation id, restart status, start time, expected downtime]
    parameters:
      - {
          role: server,
          words: [server, host, hostname, instance, machine],
          type: string,
          required: true,
        }
      - { role: mode, words: [mode, method, restart type], type: enum, required: true }
      - { role: delay, words: [delay, wait, seconds, minutes], type: duration, required: false }
      - {
          role: notify,
          words: [notify, recipients, contacts, people],
          type: array,
          required: false,
        }
neighbours:
  - name: stop_server
    does: shuts a server down and leaves it off
    verbs: [stop, shut down, power off]
    requests: [Turn off the test machine for the weekend.]
  - name: get_server_status
    does: reports a server's health and load
    verbs: [check, report, monitor]
    requests: ["Is web-03 up?", "How busy is the database host?"]
  - name: deploy_release
    does: deploys a new version of an application
    verbs: [deploy, release, roll out]
    requests: [Ship version 2.4 to production.]
solution: |
  {
    "name": "restart_server",
    "description": "Restarts one server, which is unreachable until it has booted again. Use it when the user asks to reboot a machine, for example because it has frozen. Do not use it to leave a server switched off or to check its health; use stop_server or get_server_status instead. Returns the operation id and the restart status.",
    "parameters": {
      "type": "object",
      "properties": {
        "hostname": { "type": "string", "description": "Hostname of the server to restart, e.g. web-03." },
        "mode": { "type": "string", "enum": ["graceful", "forced"], "description": "graceful lets running work finish first; forced cuts the power at once." },
        "delay_seconds": { "type": "integer", "minimum": 0, "default": 0, "description": "How long to wait before the restart begins, in seconds." },
        "notify": { "type": "array", "items": { "type": "string" }, "description": "Email addresses of the people to tell about the restart." }
      },
      "required": ["hostname", "mode"]
    }
  }
