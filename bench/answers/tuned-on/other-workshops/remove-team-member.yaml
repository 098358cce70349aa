id: remove-team-member
kind: workshop
title: Design a tool that removes a team member
prompt: |
  Write the definition of a tool that takes one person off a team in a project workspace.
  A removal needs the team and the member. The user may also say whether the person should be notified.
tools:
  - does: removes a member from a team
    verbs: [remove, take off, drop, kick, revoke]
    things: [member, team, teammate, membership, person]
    requests:
      - Take our intern off the design team.
      - The contractor has left the project, so drop her from Platform.
      - Remove user 88 from support without telling him.
    returns: [confirmation, removed member, remaining member count, removal time]
    parameters:
      - { role: team, words: [team, group, squad], type: string, required: true }
      - { role: member, words: [member, user, person, email], type: string, required: true }
      - {
          role: notify,
          words: [notify, notification, tell, inform],
          type: boolean,
          required: false,
        }
neighbours:
  - name: change_member_role
    does: changes a member's role within a team
    verbs: [change, promote, demote]
    requests: [Make her an admin of the design team., He should only be a viewer from now on.]
  - name: delete_account
    does: deletes a user's whole account
    verbs: [delete, erase, close]
    requests: [Erase his account and all its data.]
  - name: invite_member
    does: invites a person to join a team
    verbs: [invite, add]
    requests: [Add the new hire to Platform.]
solution: |
  {
    "name": "remove_team_member",
    "description": "Removes one member from a team, ending their access to its projects. Use it when the user wants someone taken off a team. Do not use it to promote or demote someone; use change_member_role for that. Returns a confirmation and the remaining member count.",
    "parameters": {
      "type": "object",
      "properties": {
        "team_id": { "type": "string", "description": "Identifier of the team that the person is leaving, such as design." },
        "member_id": { "type": "string", "description": "Identifier of the user to take off, such as u_88." },
        "notify": { "type": "boolean", "default": true, "description": "Whether the person is told about the removal; true if left out." }
      },
      "required": ["team_id", "member_id"]
    }
  }
