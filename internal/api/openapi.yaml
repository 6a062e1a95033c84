openapi: 3.1.0
info:
  title: Pyramid Daily API
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    Deals, verification, results and ranks for Pyramid Solitaire.

    A game is a deck and a log of moves. The server replays every log itself and trusts no score.
    Replay proves that a game is legal, not that a person played it unaided.

    Routes under Verification, and the reads of a daily or a challenge, need no token and can be called from any origin.
    A body holds at most 256 KiB, and a log at most 20,000 moves. A field that a route does not know is refused,
    as is one that is given twice, or in the address of a request that takes a body. A body about a game may still hold
    whatever our replies and commands print for that game.
    A server that has too much in hand answers 429 or 503 with `Retry-After`, and has then done nothing.
    Every error is `application/problem+json` with a stable `code`.
servers:
  - url: /api/v1
tags:
  - {name: Verification, description: Judge any game. Nothing is recorded.}
  - name: Daily
    description: >-
      A date opens at 10:00 UTC the day before and closes at 12:00 UTC the day after. A date before the first
      challenge is `not_found`, and one still to come is `not_open`. A daily's `rules` are `classic`, or `parent-pair`
      where the operator has chosen so. The site's `/feed.xml` lists the latest dailies as an Atom feed.
  - name: Challenges
    description: >-
      A challenge is a deck with rules, a goal and a window, ranked as the daily is. Before it opens it is `not_open`.
      A league's event needs a member's token or the league's read key, and to anyone else is `not_found`.
  - {name: Players, description: "A player is made without a sign-up, and is known by a token."}
  - {name: Signing in, description: "Passkeys, link codes and the recovery key each give a player one more device."}
  - {name: Receipts, description: "A receipt is a signed statement of a result, which anyone can check offline."}
  - {name: Checkpoints, description: "Games in progress, kept with the player."}
  - {name: Leagues, description: Private tables. To anyone but a member a league is `not_found`.}
  - {name: Service, description: The API itself.}

paths:
  /verify:
    post:
      tags: [Verification]
      operationId: verify
      summary: Replay a log and give a verdict
      description: >-
        A log that parses but breaks a rule gets 200 with `valid` false. To name a league's event as the `challenge`,
        send a member's token or the read key. A page on another origin cannot send those here, and sends the event's deck instead.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Game"}
            example: {deal: 1, log: Kc Kh D}
      responses:
        "200":
          description: The verdict.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}
        default: {$ref: "#/components/responses/Problem"}
  /verify/batch:
    post:
      tags: [Verification]
      operationId: verifyBatch
      summary: Judge up to 1,000 games
      description: >-
        Send a JSON array of games, or JSON Lines with a game on each line; the reply takes the same form and order.
        A bad game gets a problem in its place and the rest are judged. An `id` on a game is echoed. Blank lines are skipped.
        The body holds at most 1 MiB, and may name up to 10 different dates and challenges.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/Game"}}
            example: [{deal: 1, log: Kc Kh D}, {deal: 2, rules: three-pass, log: D D U}]
          application/x-ndjson:
            schema: {type: string}
      responses:
        "200":
          description: A verdict or a problem for each game.
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                    - $ref: "#/components/schemas/Verdict"
                    - $ref: "#/components/schemas/Problem"
            application/x-ndjson:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /daily/{date}:
    get:
      tags: [Daily]
      operationId: getDaily
      summary: The deal for a date
      parameters: [{$ref: "#/components/parameters/date"}]
      responses:
        "200":
          description: The deal. It never changes.
          content: {application/json: {schema: {$ref: "#/components/schemas/Daily"}}}
        default: {$ref: "#/components/responses/Problem"}
  /daily/{date}/results:
    post:
      tags: [Daily]
      operationId: submitResult
      summary: Upload a finished game
      description: >-
        A player's first result for a date stands, so a retry is always safe. Another log gets `already_submitted`,
        except that a win after a resignation sets `solvedLater`, which counts for the streak alone.
        `illegal_move` and `not_finished` store nothing. After the close a result is kept unranked.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/date"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Upload"}
            example: {log: D D, resign: true}
      responses:
        "200":
          description: The standing result, for the same log again or a win after a resignation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        "201":
          description: The new result.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Problem"}
  /daily/{date}/leaderboard:
    get:
      tags: [Daily]
      operationId: getLeaderboard
      summary: A page of the day's board
      description: >-
        Wins by fewer moves, then resignations by fewer cards left. Ties share a rank and are listed in order of
        arrival. On DynamoDB the board may lag uploads by 10 seconds.
      parameters:
        - $ref: "#/components/parameters/date"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: The page. Its results carry no logs.
          content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}
        default: {$ref: "#/components/responses/Problem"}
  /daily/{date}/solution:
    get:
      tags: [Daily]
      operationId: getSolution
      summary: A win in par, after the close
      description: Until the close the reply is `not_closed`.
      parameters: [{$ref: "#/components/parameters/date"}]
      responses:
        "200":
          description: The solution.
          content: {application/json: {schema: {$ref: "#/components/schemas/Solution"}}}
        default: {$ref: "#/components/responses/Problem"}
  /results/{id}:
    get:
      tags: [Daily]
      operationId: getResult
      summary: One result of any challenge, with its log after the close
      description: That of a league's event needs a member's token or the read key.
      security: [{}, {token: []}, {readKey: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Problem"}

  /challenges:
    post:
      tags: [Challenges]
      operationId: createChallenge
      summary: Make a challenge for friends, or an event for a league
      description: >-
        The server proves par first. A game that cannot be won is `unwinnable`, and one that outruns the solver's budget
        is `too_hard`. A deck whose pyramid plays the same, or nearly, as that of a daily or a bonus that has not closed is
        `deck_in_play`. A player may make 50 in a day, by UTC; a refusal does not count.
      security: [{token: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          schema: {type: string, minLength: 1, maxLength: 255}
          description: >-
            Any text of printable ASCII, which makes the request safe to repeat. The same player's request with the same
            key gets the challenge that the first made. With another body it is `idempotency_key_reused`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Exactly one of `deal`, `deck` and `random`.
              properties:
                deal: {type: integer, minimum: 1, maximum: 50000}
                deck:
                  oneOf: [{type: string}, {type: array, items: {type: string}}]
                  description: 52 cards, in any form that people type.
                random: {type: boolean, description: "A deal that can be won, which nobody sees until the challenge opens."}
                rules: {$ref: "#/components/schemas/Rules"}
                goal: {$ref: "#/components/schemas/Goal"}
                name: {$ref: "#/components/schemas/Name"}
                league: {type: string, description: "The id of a league that the caller owns, to make this its event."}
                opensAt: {type: string, format: date-time, description: "The default is now, and the latest a year ahead."}
                closesAt: {type: string, format: date-time, description: "The default is 7 days after `opensAt`, and the latest 31."}
            example: {deal: 617, name: Beat my 68}
      responses:
        "201":
          description: The challenge.
          content: {application/json: {schema: {$ref: "#/components/schemas/Challenge"}}}
        default: {$ref: "#/components/responses/Problem"}
  /challenges/{id}:
    get:
      tags: [Challenges]
      operationId: getChallenge
      summary: A challenge's deck, rules, goal and window
      security: [{}, {token: []}, {readKey: []}]
      parameters: [{$ref: "#/components/parameters/challenge"}]
      responses:
        "200":
          description: The challenge.
          content: {application/json: {schema: {$ref: "#/components/schemas/Challenge"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Challenges]
      operationId: cancelEvent
      summary: Cancel a league's event
      description: >-
        For the league's owner, and safe to repeat. The event leaves the lists, and its routes and results are then
        `not_found` with the reason `cancelled`. Players keep their own games in their downloads.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/challenge"}]
      responses:
        "204": {description: Cancelled.}
        default: {$ref: "#/components/responses/Problem"}
  /challenges/{id}/results:
    post:
      tags: [Challenges]
      operationId: submitChallengeResult
      summary: Upload a finished game
      description: As for the daily, but only the daily counts for the streak.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/challenge"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Upload"}
            example: {log: D D, resign: true}
      responses:
        "200":
          description: The standing result, for the same log again or a win after a resignation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        "201":
          description: The new result.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Problem"}
  /challenges/{id}/leaderboard:
    get:
      tags: [Challenges]
      operationId: getChallengeLeaderboard
      summary: A page of the challenge's board
      description: Wins by fewer moves, then resignations by how little they lacked of the goal.
      security: [{}, {token: []}, {readKey: []}]
      parameters:
        - $ref: "#/components/parameters/challenge"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: The page. Its results carry no logs.
          content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}
        default: {$ref: "#/components/responses/Problem"}
  /challenges/{id}/games:
    get:
      tags: [Challenges]
      operationId: getChallengeGames
      summary: A page of the board with every log, after the close
      description: >-
        Until the close the reply is `not_closed`, except in a challenge between friends, to a player whose own result
        is in. A page of very long logs is cut short at 1 MiB, so follow `next`.
      security: [{}, {token: []}, {readKey: []}]
      parameters:
        - $ref: "#/components/parameters/challenge"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: The page. Each result has its `log`.
          content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}
        default: {$ref: "#/components/responses/Problem"}
  /challenges/{id}/solution:
    get:
      tags: [Challenges]
      operationId: getChallengeSolution
      summary: A win in par, after the close
      description: >-
        Until the close the reply is `not_closed`. It stays so while another challenge is open whose deck plays the same,
        unless that is a numbered deal between friends.
      security: [{}, {token: []}, {readKey: []}]
      parameters: [{$ref: "#/components/parameters/challenge"}]
      responses:
        "200":
          description: The solution.
          content: {application/json: {schema: {$ref: "#/components/schemas/Solution"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/challenges:
    get:
      tags: [Challenges]
      operationId: listMyChallenges
      summary: The challenges that the player has made or played
      description: Those between friends, and the events of leagues that the player is in. Not the daily or the bonus.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page, the most recently made first. It can be short, and still have `next`.
          content: {application/json: {schema: {$ref: "#/components/schemas/Challenges"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/challenges/{id}/result:
    get:
      tags: [Challenges]
      operationId: getMyChallengeResult
      summary: The player's result, with its log and its rank now
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/challenge"}]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/challenges/{id}/receipt:
    get:
      tags: [Receipts]
      operationId: getMyReceipt
      summary: A signed receipt of the player's result
      description: >-
        It says how the result stood when it was signed, and has no expiry: a later strike or deletion does not recall it.
        It proves that a legal game was sent for that player, not who chose the moves.
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/challenge"}
        - name: origin
          in: query
          schema: {type: string}
          description: >-
            The origin of the page that the receipt is to be handed to. The reply is `forbidden` unless that is registered
            for the player's host or, if they have none, for any host.
      responses:
        "200":
          description: The receipt.
          content:
            application/json:
              schema:
                type: object
                required: [receipt]
                properties:
                  receipt:
                    type: string
                    description: >-
                      A JWT signed with ES256, by the key in `GET /keys` that its `kid` names. It has `iss` (the site's public URL),
                      `jti` (the result's id), `iat` and `sub`, and the result's `challenge`, `outcome`, `moves`, `cardsLeft`, `par`,
                      `ranked`, `assisted`, `struck`, `receivedAt` and any `medal`. For a host's user, `aud` is the host's id and
                      `sub` its id for them. For any other player there is no `aud`, and `sub` is the player's id.
        default: {$ref: "#/components/responses/Problem"}
  /keys:
    get:
      tags: [Receipts]
      operationId: listKeys
      summary: The public keys of receipts
      description: Any origin may call this. A key that has signed stays listed.
      responses:
        "200":
          description: A JWK Set.
          content:
            application/json:
              schema:
                type: object
                required: [keys]
                properties:
                  keys:
                    type: array
                    items:
                      type: object
                      required: [kty, crv, alg, use, kid, x, "y"]
                      properties:
                        kty: {type: string, enum: [EC]}
                        crv: {type: string, enum: [P-256]}
                        alg: {type: string, enum: [ES256]}
                        use: {type: string, enum: [sig]}
                        kid: {type: string}
                        x: {type: string}
                        "y": {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /deals/{n}:
    get:
      tags: [Verification]
      operationId: getDeal
      summary: A numbered deal, and its par
      description: It is `too_hard` if the solver's budget runs out.
      parameters:
        - {name: n, in: path, required: true, schema: {type: integer, minimum: 1, maximum: 50000}, example: 617}
        - {name: rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: goal, in: query, schema: {$ref: "#/components/schemas/Goal"}}
      responses:
        "200":
          description: The deal.
          content:
            application/json:
              schema:
                type: object
                required: [deal, rules, goal, deck, winnable, par]
                properties:
                  deal: {type: integer}
                  rules: {$ref: "#/components/schemas/Rules"}
                  goal: {$ref: "#/components/schemas/Goal"}
                  deck: {$ref: "#/components/schemas/Deck"}
                  winnable: {type: boolean}
                  par: {type: integer, description: "The fewest moves that reach the goal, or 0 if none do."}
        default: {$ref: "#/components/responses/Problem"}

  /players:
    post:
      tags: [Players]
      operationId: createPlayer
      summary: Make a player
      description: One address may make 120 players an hour, unless the operator sets another limit.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {$ref: "#/components/schemas/Name"}
                anonymous: {$ref: "#/components/schemas/Anonymous"}
            example: {name: Swift Ibis}
      responses:
        "201":
          description: The player. Without a name, one is made up.
          content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        default: {$ref: "#/components/responses/Problem"}
  /players/{id}/reports:
    post:
      tags: [Players]
      operationId: reportName
      summary: Report a player's name to the operator
      description: >-
        It needs no token. Each reporter counts once, and may send 20 reports a day: a player, or without a token an address.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Reported.}
        default: {$ref: "#/components/responses/Problem"}
  /me:
    get:
      tags: [Players]
      operationId: getMe
      summary: The player and their streak
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/today"}]
      responses:
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "#/components/schemas/Me"}}}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Players]
      operationId: renameMe
      summary: Change the display name, or whether the world sees it
      description: Send either field, or both.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/today"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {$ref: "#/components/schemas/Name"}
                anonymous: {$ref: "#/components/schemas/Anonymous"}
            example: {name: Sacred Ibis}
      responses:
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "#/components/schemas/Me"}}}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Players]
      operationId: deleteMe
      summary: Delete the player
      description: >-
        Ranked results keep their places on the boards, without the name. Everything else goes. A deletion that fails
        can be sent again. While it runs, and for up to 30 seconds if it fails, the player's writes get 503.
      security: [{token: []}]
      responses:
        "204": {description: Deleted.}
        default: {$ref: "#/components/responses/Problem"}
  /me/results:
    get:
      tags: [Players]
      operationId: listMyResults
      summary: The player's results, newest date first
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page of results, without logs.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/Result"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Problem"}
  /me/results/{date}:
    get:
      tags: [Players]
      operationId: getMyResult
      summary: The player's result, with its log and its rank now
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/date"}]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/calendar:
    get:
      tags: [Players]
      operationId: getMyCalendar
      summary: Every date that the player has a result for, in brief
      security: [{token: []}]
      responses:
        "200":
          description: The dates and the months' badges, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [entries, bonus, badges]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/CalendarDay"}}
                  bonus: {type: array, items: {$ref: "#/components/schemas/BonusDay"}}
                  badges:
                    type: array
                    items: {$ref: "#/components/schemas/Badge"}
                    description: One for every month that has had a daily, played or not.
        default: {$ref: "#/components/responses/Problem"}
  /me/export:
    get:
      tags: [Players]
      operationId: exportMe
      summary: Everything stored about the player
      description: >-
        Follow `next` and join the pages' `results`, `bonusResults`, `challenges`, `setAside` and `checkpoints`. A page ends
        at 50 games or about 1 MiB. Only the first has `days` and `reports`, and the other fields repeat.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/cursor"}]
      responses:
        "200":
          description: A page of the player's data.
          content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}
        default: {$ref: "#/components/responses/Problem"}

  /tokens:
    post:
      tags: [Signing in]
      operationId: signIn
      summary: Sign in on one more device
      description: >-
        Send exactly one of the six ways in. One that is unknown, used or expired gets 401.
        One address may get a code or a key wrong 60 times in 10 minutes.
        A player keeps 50 devices: one more signs the oldest out.
        A host's user has none, and gets `forbidden` for a merge, a passkey, a link code, a recovery key or signing out.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                linkCode: {type: string, description: "Letter case, spaces and dashes do not matter."}
                recoveryKey: {type: string, description: "Letter case, spaces and dashes do not matter."}
                passkey: {$ref: "#/components/schemas/PasskeyCredential"}
                ticket:
                  type: string
                  description: >-
                    From `POST /tokens/preview`. It is safe to send again: a repeat gets 201 and the same token, while
                    the ticket lives and that device is signed in.
                hostToken:
                  type: string
                  description: >-
                    A JWT of up to 8 KiB that a registered host has signed with ES256: `iss` (the host's id), `sub` (its id for the
                    user, up to 255 bytes), `aud` (the site's public URL), `exp` (at most an hour ahead) and optionally `name`.
                    It gives a token of that user's player, who is made on first use. It may be sent on every page view: it adds no
                    device and sets no cookie. A refusal's `reason` says what is wrong with it: `malformed` (not such a JWT, or
                    no `exp`), `wrong_algorithm`, `bad_signature`, `unknown_host` (its `iss`), `wrong_audience`, `bad_subject`,
                    `expired`, `too_long_lived`, `not_yet_valid` (its `nbf`) or `wrong_origin`.
                origin:
                  type: string
                  description: With `hostToken`, the origin of the page that handed it over. It is refused unless that is one of the host's.
                cookie:
                  type: boolean
                  description: >-
                    For the site alone. Gives back, with 200, the token in the HttpOnly cookie that `POST /players`,
                    `POST /tokens` and `GET /me` set on same-origin requests.
                anonymous: {type: boolean, description: "True makes the account unnamed as it is signed in to. False changes nothing."}
            example: {linkCode: 7GQ2M-XK4PD}
      responses:
        "200":
          description: The device that the cookie belongs to.
          content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        "201":
          description: The token of the new device, or of the host's user.
          content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
        "204":
          description: The cookie was asked for, and the browser holds none.
        default: {$ref: "#/components/responses/Problem"}
  /tokens/preview:
    post:
      tags: [Signing in]
      operationId: previewSignIn
      summary: See whose account a sign-in leads to, before making it
      description: >-
        Send exactly one of the three ways in. No code is used up, no device is added and no cookie is set; to go on,
        send the ticket to `POST /tokens`. Wrong guesses count as they do there, and a passkey's answer is good once.
        A player can be previewed 60 times in 10 minutes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                linkCode: {type: string}
                recoveryKey: {type: string}
                passkey: {$ref: "#/components/schemas/PasskeyCredential"}
                token: {type: string, description: "That of the player whom this device would merge into the account, for `clashes`."}
            example: {linkCode: 7GQ2M-XK4PD}
      responses:
        "200":
          description: The account.
          content:
            application/json:
              schema:
                type: object
                required: [player, days, clashes, ticket]
                properties:
                  player: {$ref: "#/components/schemas/Player"}
                  days: {type: array, items: {$ref: "#/components/schemas/CalendarDay"}, description: "Its calendar, oldest first."}
                  clashes:
                    type: array
                    items: {$ref: "#/components/schemas/Clash"}
                    description: Newest first. It is empty unless `token` is that of another player.
                  ticket:
                    type: string
                    description: >-
                      Good for 10 minutes. Until it is first sent, it dies with what it was given for: a code that
                      is used or whose device is signed out, a key that is replaced, or a passkey that is removed.
        default: {$ref: "#/components/responses/Problem"}
  /tokens/options:
    post:
      tags: [Signing in]
      operationId: beginPasskeySignIn
      summary: Begin signing in with a passkey
      description: One address may make 120 attempts with passkeys in 10 minutes.
      responses:
        "200":
          description: Options for `navigator.credentials.get`, good once for 5 minutes.
          content: {application/json: {schema: {$ref: "#/components/schemas/PasskeyOptions"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/link-codes:
    post:
      tags: [Signing in]
      operationId: createLinkCode
      summary: Make a code that links another device
      security: [{token: []}]
      responses:
        "201":
          description: The code, good once for 10 minutes while this device stays signed in. A player may make 20 in that time.
          content:
            application/json:
              schema:
                type: object
                required: [code, expiresAt]
                properties:
                  code: {type: string}
                  expiresAt: {type: string, format: date-time}
                  url: {type: string, description: "The site's address with `#link=` and the code, when the server knows that address."}
                  qr:
                    type: array
                    items: {type: string}
                    description: The url as a QR code, a row a string, 1 for dark, with its quiet zone.
        default: {$ref: "#/components/responses/Problem"}
  /me/recovery-key:
    post:
      tags: [Signing in]
      operationId: createRecoveryKey
      summary: Make a recovery key
      security: [{token: []}]
      responses:
        "201":
          description: The key, shown this once. It ends any earlier key or draft at once.
          content: {application/json: {schema: {$ref: "#/components/schemas/RecoveryKey"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/recovery-key/draft:
    post:
      tags: [Signing in]
      operationId: draftRecoveryKey
      summary: Make a recovery key that leaves the old one working
      description: >-
        Show the draft to the player, and then confirm it. Until then both it and the old key sign in, so a lost reply
        strands nobody. A draft is ended by a newer one, and when another device signs out the one that made it.
      security: [{token: []}]
      responses:
        "201":
          description: The draft, shown this once.
          content: {application/json: {schema: {$ref: "#/components/schemas/RecoveryKey"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/recovery-key/confirm:
    post:
      tags: [Signing in]
      operationId: confirmRecoveryKey
      summary: Make a draft the recovery key, and end the old one
      description: It is safe to repeat. A key that is not the latest draft gets `bad_request`.
      security: [{token: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RecoveryKey"}}}
      responses:
        "204": {description: Confirmed.}
        default: {$ref: "#/components/responses/Problem"}
  /me/passkeys/options:
    post:
      tags: [Signing in]
      operationId: beginAddPasskey
      summary: Begin adding a passkey
      security: [{token: []}]
      responses:
        "200":
          description: Options for `navigator.credentials.create`, good once for 5 minutes.
          content: {application/json: {schema: {$ref: "#/components/schemas/PasskeyOptions"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/passkeys:
    get:
      tags: [Signing in]
      operationId: listPasskeys
      summary: The player's passkeys
      security: [{token: []}]
      responses:
        "200":
          description: The passkeys, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/Passkey"}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Signing in]
      operationId: addPasskey
      summary: Add a passkey
      description: A player has at most 10; one more gets `too_many_passkeys`.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [passkey]
              properties:
                passkey: {$ref: "#/components/schemas/PasskeyCredential"}
      responses:
        "201":
          description: The passkey.
          content: {application/json: {schema: {$ref: "#/components/schemas/Passkey"}}}
        default: {$ref: "#/components/responses/Problem"}
  /me/passkeys/{id}:
    delete:
      tags: [Signing in]
      operationId: removePasskey
      summary: Remove a passkey
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Removed.}
        default: {$ref: "#/components/responses/Problem"}
  /me/devices:
    get:
      tags: [Signing in]
      operationId: listDevices
      summary: The devices that are signed in
      security: [{token: []}]
      responses:
        "200":
          description: The devices, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/Device"}}
        default: {$ref: "#/components/responses/Problem"}
  /me/devices/{id}:
    delete:
      tags: [Signing in]
      operationId: signOut
      summary: Sign a device out
      description: Its token stops working at once. The id `current` stands for the calling device.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: Signed out.}
        default: {$ref: "#/components/responses/Problem"}
  /me/merge:
    post:
      tags: [Signing in]
      operationId: mergePlayer
      summary: Take over the games of a device that played on its own
      description: >-
        Moves the other player's results, with their ranks and links, their challenges, their checkpoints and their league
        seats to the caller. `moved` and `kept` tell of the dailies alone.
        Where both have a result for a challenge, the one that arrived first stands. The other is set aside, though its win
        still counts for the streak. A strike, a hidden name, an unlisting or the choice to be unnamed on either side holds for both.
        Repeat the call until `done`; it is safe to retry. Then read the checkpoints in `slotsLeft` with the other
        player's token, and delete that player with `DELETE /me`. From the first call on, whatever else that token
        tries to store gets 401, so nothing is left behind.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: {type: string, description: The other player's token. One that does not work gets `bad_request`.}
      responses:
        "200":
          description: What this call did.
          content:
            application/json:
              schema:
                type: object
                required: [moved, kept, done, slotsLeft]
                properties:
                  moved: {type: array, items: {type: string, format: date}, description: The dates on which this call made the other player's result the caller's.}
                  kept: {type: array, items: {type: string, format: date}, description: Every date on which the caller's own result stands.}
                  done: {type: boolean}
                  slotsLeft:
                    type: array
                    items: {type: string}
                    description: With `done`, the slots in which both had a checkpoint. The other player's was not moved.
        default: {$ref: "#/components/responses/Problem"}

  /me/checkpoints:
    get:
      tags: [Checkpoints]
      operationId: listCheckpoints
      summary: The player's games in progress
      description: >-
        Games that have ended are left out; read a slot to see how its game ended. A page can be short, or even empty,
        and still have `next`.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page, in the order of the slots.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/Checkpoint"}}
                  next: {$ref: "#/components/schemas/Next"}
        default: {$ref: "#/components/responses/Problem"}
  /me/checkpoints/{slot}:
    parameters:
      - name: slot
        in: path
        required: true
        schema: {type: string, pattern: "^[0-9A-Za-z_-]{1,64}$"}
        example: free
        description: >-
          Any id that the client chooses. A date in any of its forms, alone or after `daily-` or `bonus-`, names that
          day's own slot, which can be used once the day has opened.
    get:
      tags: [Checkpoints]
      operationId: getCheckpoint
      summary: The game saved in a slot
      description: An empty slot is `not_found`.
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Checkpoint"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      tags: [Checkpoints]
      operationId: saveCheckpoint
      summary: Save a game to a slot
      description: >-
        The log is replayed first. Send `If-Match` to replace a slot's game; if the slot has changed, `stale_checkpoint`
        carries what stands there. To fill an empty slot, send `If-None-Match: *` or no condition. On a full slot the
        first gets `stale_checkpoint` and the second `precondition_required`, both with `checkpoint`.
        A player may have 100 slots besides `free`, `free-goal`, those of dates and those named by their own challenge's
        id. At that limit a new one takes the place of the oldest whose game has ended, or is `too_many_checkpoints`.
      security: [{token: []}]
      parameters:
        - {name: If-Match, in: header, schema: {type: string}, description: The ETag of the checkpoint to replace.}
        - {name: If-None-Match, in: header, schema: {type: string}, description: "`*`, to fill an empty slot."}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Game"
                - type: object
                  properties:
                    elapsedMs: {$ref: "#/components/schemas/ElapsedMs"}
                    playedOn: {type: string, format: date}
                    assisted: {type: boolean, description: Whether the game has used the coach.}
                    ended: {type: boolean, description: True for a game that was given up or discarded.}
            example: {deal: 1, log: Kc Kh D, elapsedMs: 4200}
      responses:
        "200": {$ref: "#/components/responses/Checkpoint"}
        "201": {$ref: "#/components/responses/Checkpoint"}
        default: {$ref: "#/components/responses/Problem"}

  /leagues:
    get:
      tags: [Leagues]
      operationId: listLeagues
      summary: The player's leagues
      security: [{token: []}]
      responses:
        "200":
          description: The leagues, in the order joined.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: {type: array, items: {$ref: "#/components/schemas/League"}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Leagues]
      operationId: createLeague
      summary: Make a league
      description: A player is in at most 20 leagues; one more gets `too_many_leagues`.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "#/components/schemas/Name"}
            example: {name: Breakfast club}
      responses:
        "201": {$ref: "#/components/responses/League"}
        default: {$ref: "#/components/responses/Problem"}
  /me/places/{date}:
    get:
      tags: [Leagues]
      operationId: getMyPlaces
      summary: The player's place in each of their leagues on a date
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/date"}]
      responses:
        "200":
          description: The leagues, in the order joined.
          content:
            application/json:
              schema:
                type: object
                required: [date, entries]
                properties:
                  date: {type: string, format: date}
                  entries: {type: array, items: {$ref: "#/components/schemas/Place"}}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/preview:
    post:
      tags: [Leagues]
      operationId: previewLeague
      summary: See which league a code invites to
      description: No token is needed. With one, the reply says whether the caller is a member. An unknown code is `not_found`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [inviteCode]
              properties:
                inviteCode: {type: string}
      responses:
        "200":
          description: The league.
          content:
            application/json:
              schema:
                type: object
                required: [name, memberCount]
                properties:
                  name: {type: string}
                  memberCount: {type: integer}
                  leagueId: {type: string, description: Only for a caller who is a member already.}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/join:
    post:
      tags: [Leagues]
      operationId: joinLeague
      summary: Join by invite code
      description: An unknown code is `not_found`, and the 101st member gets `league_full`. Joining twice is safe. With `name`, the caller is renamed too, unless the join is refused.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [inviteCode]
              properties:
                inviteCode: {type: string}
                name: {$ref: "#/components/schemas/Name"}
      responses:
        "200": {$ref: "#/components/responses/League"}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      tags: [Leagues]
      operationId: getLeague
      summary: A league, with its members
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/League"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Leagues]
      operationId: renameLeague
      summary: Rename the league
      description: For the owner; other members get `forbidden`.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "#/components/schemas/Name"}
            example: {name: Supper club}
      responses:
        "200": {$ref: "#/components/responses/League"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Leagues]
      operationId: closeLeague
      summary: Close the league
      description: For the owner; other members get `forbidden`.
      security: [{token: []}]
      responses:
        "204": {description: Closed.}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/invite-code:
    post:
      tags: [Leagues]
      operationId: renewInvite
      summary: Replace the invite code
      description: For the owner. A removed member can join again until the code is replaced.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "201": {$ref: "#/components/responses/League"}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/read-key:
    post:
      tags: [Leagues]
      operationId: renewReadKey
      summary: Make a key that reads the league's tables
      description: >-
        For the owner. It replaces any earlier key. As a bearer token it reads this league's tables, standings and
        events from any origin. It takes no seat, never shows the invite, and does nothing else. It ends when the owner
        who made it leaves.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "201":
          description: The key, shown this once.
          content:
            application/json:
              schema:
                type: object
                required: [readKey]
                properties:
                  readKey: {type: string}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Leagues]
      operationId: endReadKey
      summary: Turn the read key off
      description: For the owner, and safe to repeat.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "204": {description: The league has no read key.}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/challenges:
    get:
      tags: [Leagues]
      operationId: listLeagueChallenges
      summary: The league's events, those still to open too
      security: [{token: []}, {readKey: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: A page, the most recently made first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Challenges"}}}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/members/{playerId}:
    delete:
      tags: [Leagues]
      operationId: removeMember
      summary: Leave, or remove a member
      description: >-
        Only the owner removes others, which also replaces the invite code, so that they cannot come back by it. When the
        owner leaves, the longest-standing member takes over; when the last member leaves, the league closes.
      security: [{token: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: playerId, in: path, required: true, schema: {type: string}}
      responses:
        "204": {description: Removed.}
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/daily/{date}:
    get:
      tags: [Leagues]
      operationId: getLeagueTable
      summary: The members' results for a date
      security: [{token: []}, {readKey: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/date"
      responses:
        "200":
          description: Ranked results only, without logs. `rank`, `players` and `beaten` count members alone.
          content:
            application/json:
              schema:
                type: object
                required: [name, date, entries, yetToPlay]
                properties:
                  name: {type: string, description: The league's.}
                  date: {type: string, format: date}
                  entries: {type: array, items: {$ref: "#/components/schemas/Result"}}
                  yetToPlay:
                    type: array
                    items: {$ref: "#/components/schemas/Player"}
                    description: The members with no result for the date, in the order joined.
        default: {$ref: "#/components/responses/Problem"}
  /leagues/{id}/standings/{date}:
    get:
      tags: [Leagues]
      operationId: getLeagueStandings
      summary: Standings for the week and the month, up to a date
      description: >-
        The most `points` lead. A win earns 40 less its moves over par, and at least 10; a resignation earns 5; a date
        with no ranked result earns nothing. When a member joined makes no difference. Weeks start on Monday. `from` is
        the first date of its period on which a member has a ranked result, if there is one.
      security: [{token: []}, {readKey: []}]
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/date"
      responses:
        "200":
          description: Both tables.
          content:
            application/json:
              schema:
                type: object
                required: [week, month]
                properties:
                  week: {$ref: "#/components/schemas/Standings"}
                  month: {$ref: "#/components/schemas/Standings"}
        default: {$ref: "#/components/responses/Problem"}

  /health:
    get:
      tags: [Service]
      operationId: getHealth
      summary: Whether the API answers, and its clock
      description: The reply is `unavailable` while `pyramid serve` cannot write to its disk.
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema:
                type: object
                required: [status, time]
                properties:
                  status: {type: string, enum: [ok]}
                  time: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}
  /reminder.ics:
    get:
      tags: [Daily]
      operationId: getReminder
      summary: A calendar event that repeats each day
      description: Its time has no zone, so a calendar shows it at that time wherever the player is.
      parameters:
        - {name: from, in: query, description: The first date. The default is today's in UTC., schema: {type: string, format: date}}
        - {name: time, in: query, description: The time of day., schema: {type: string, pattern: '^\d\d:\d\d$', default: "08:00"}}
      responses:
        "200":
          description: An iCalendar file.
          content: {text/calendar: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.json:
    get:
      tags: [Service]
      operationId: getOpenAPI
      summary: This description
      responses:
        "200":
          description: OpenAPI 3.1.
          content: {application/json: {schema: {type: object, additionalProperties: true}}}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /players` or `POST /tokens`.
    readKey:
      type: http
      scheme: bearer
      description: From `POST /leagues/{id}/read-key`.
  parameters:
    challenge:
      name: id
      in: path
      required: true
      schema: {type: string}
      example: bonus-today
      description: "`daily-` or `bonus-` and a date in any of its forms, or the id that `POST /challenges` gave."
    date: {name: date, in: path, required: true, schema: {type: string}, example: today, description: "`YYYY-MM-DD`, `today` in UTC, or the daily's number."}
    id: {name: id, in: path, required: true, schema: {type: string}}
    limit:
      name: limit
      in: query
      schema: {type: integer, minimum: 1, default: 50}
      description: The page's size. More than 100 gives 100.
    cursor: {name: cursor, in: query, schema: {type: string}, description: The `next` of the page before.}
    today:
      name: today
      in: query
      schema: {type: string, format: date}
      description: The player's local date, at which the current streak ends. The default is the date in UTC.
  responses:
    Problem:
      description: An error.
      headers:
        Retry-After: {schema: {type: integer}, description: "Seconds to wait, with 429 and 503."}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Checkpoint:
      description: The checkpoint; 201 when the slot was empty.
      headers:
        ETag: {required: true, schema: {type: string}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Checkpoint"}}}
    League:
      description: The league.
      content: {application/json: {schema: {$ref: "#/components/schemas/League"}}}
  schemas:
    Rules:
      type: string
      enum: [classic, parent-pair, one-pass, three-pass]
    Goal:
      type: string
      default: clear
      description: >-
        What wins the game: `clear` for the whole pyramid, `cards:7` for all four cards of a rank, `cards:7:2` for any
        two of them, or `score:900` for that many points, from 5 to 1,290.
    Status:
      type: string
      enum: [playing, blocked, won]
      description: >-
        `blocked` when no moves but undo and restart can take another card off the pyramid or, with a goal other than
        `clear`, off any pile.
    Outcome:
      type: string
      enum: [won, resigned]
    Medal:
      type: string
      enum: [perfect, gold, silver, bronze]
      description: >-
        `perfect` at par, `gold` up to 5 moves over, `silver` up to 15 over, and otherwise `bronze`, as is a win after a
        resignation. Absent when the game was not won, or was struck.
    Difficulty:
      type: integer
      minimum: 1
      maximum: 5
      description: The deal's grade. 1 is easiest.
    Assisted:
      type: boolean
      description: >-
        True when the player said that the game had help, and otherwise absent. Such a win earns `bronze` and counts for the
        streak, and such a result is ranked only between friends. Trust `ranked` and `medal`: a result keeps what it was given.
    Deck:
      type: array
      minItems: 52
      maxItems: 52
      items: {type: string, pattern: "^[A2-9TJQK][cdhs]$"}
      description: 28 cards for the pyramid, apex first and each row left to right, then 24 for the stock.
    Log:
      type: string
      description: "Moves with single spaces: `D` draw, `R` reset, `U` undo, `S` start over, `Kh` a king, `6h+7s` a pair."
    LogInput:
      oneOf: [{type: string}, {type: array, items: {type: string}}]
      description: >-
        A log, as one string or an array of moves. Any letter case, `10h`, suit signs, a pair in either order, words
        such as `draw`, and commas or line breaks between moves all read as the canonical text does.
    Name:
      type: string
      description: 1 to 24 graphemes after trimming, in any script, with no control characters or direction overrides. A player's may hold no slur.
    ElapsedMs:
      type: integer
      minimum: 0
      description: Time played, in the player's own word. Never ranked.
    Next:
      type: string
      description: The cursor for the next page. Absent on the last.
    Game:
      type: object
      description: A log, and exactly one of `deal`, `deck`, `date` and `challenge`.
      required: [log]
      properties:
        log: {$ref: "#/components/schemas/LogInput"}
        deal: {type: integer, minimum: 1, maximum: 50000}
        deck:
          oneOf: [{type: string}, {type: array, items: {type: string}}]
          description: 52 cards, as one string or an array, in any form that people type. They may all be ranks alone.
        date: {type: string, description: "A daily that has opened: `YYYY-MM-DD`, `today` or its number. Without `rules`, it brings its own."}
        challenge: {type: string, description: "The id of a challenge that has opened, which brings its own rules and goal."}
        position: {type: boolean, description: "Adds `position` and `legalMoves` to the verdict, so that a client needs no rules of its own."}
        rules: {$ref: "#/components/schemas/Rules"}
        goal: {$ref: "#/components/schemas/Goal"}
    Upload:
      type: object
      required: [log]
      properties:
        log: {$ref: "#/components/schemas/LogInput"}
        resign: {type: boolean, description: Give up with the cards left. Ignored on a win.}
        elapsedMs: {$ref: "#/components/schemas/ElapsedMs"}
        playedOn: {type: string, format: date, description: The local date on which play began.}
        assisted: {type: boolean, description: "Whether the game had help. If so it earns at most `bronze`, and is ranked only between friends."}
    Solution:
      type: object
      required: [challenge, date, log]
      properties:
        challenge: {type: string}
        date: {type: string, format: date}
        log: {$ref: "#/components/schemas/Log"}
    Challenge:
      type: object
      description: "`deck` and `deal` are absent until it opens. `createdBy` is absent if no player made it, or they have been deleted."
      required: [id, kind, name, date, rules, goal, par, opensAt, closesAt]
      properties:
        id: {type: string, description: "`daily-DATE`, `bonus-DATE`, or one that cannot be guessed."}
        kind: {type: string, enum: [daily, bonus, friends, event]}
        name: {type: string, description: Empty if its maker gave none.}
        number: {type: integer, description: That of a daily or a bonus.}
        date: {type: string, format: date, description: "The date of a daily or a bonus, and otherwise that of `opensAt` in UTC."}
        rules: {$ref: "#/components/schemas/Rules"}
        goal: {$ref: "#/components/schemas/Goal"}
        deal: {type: integer, description: "The deck's number, if it was chosen by one."}
        deck: {$ref: "#/components/schemas/Deck"}
        par: {type: integer, description: The proven fewest moves that reach the goal.}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        opensAt: {type: string, format: date-time}
        closesAt: {type: string, format: date-time}
        league: {type: string, description: The id of an event's league.}
        createdBy: {$ref: "#/components/schemas/Player"}
        players: {type: integer, description: "Only in a list: how many results are ranked."}
        answeredBy:
          type: array
          items: {$ref: "#/components/schemas/Player"}
          description: "Only in a list: the best three of those who have played, other than the caller."
        result: {$ref: "#/components/schemas/Result", description: "Only in a list: the caller's own, if they have one."}
    Challenges:
      type: object
      required: [entries]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        next: {$ref: "#/components/schemas/Next"}
    Verdict:
      type: object
      description: For an illegal log, the figures are those before the illegal move.
      required: [valid, moves, cardsLeft, points]
      properties:
        valid: {type: boolean}
        status: {$ref: "#/components/schemas/Status"}
        moves: {type: integer}
        cardsLeft: {type: integer, description: Cards still in the pyramid.}
        points: {type: integer, description: "5 for each pair or king, and more for each row cleared."}
        lacking: {type: integer, description: "With a goal other than `clear`, the cards of the rank or the points still to get."}
        illegalAt: {type: integer, description: "The illegal move's place, from 1."}
        reason: {$ref: "#/components/schemas/Reason"}
        message: {type: string, description: The reason in words.}
        position: {$ref: "#/components/schemas/Position"}
        legalMoves:
          type: array
          items: {type: string}
          description: "With `position`, every legal move but `U` and `S`: the removals, and then `D` or `R`. A game that has ended has none."
    Position:
      type: object
      description: Where the cards are. A verdict has it if the request asks.
      required: [pyramid, waste, stock, pass]
      properties:
        pyramid: {type: array, minItems: 28, maxItems: 28, items: {type: string}, description: "28 places from the apex, with `-` for a card that is gone."}
        waste: {type: array, items: {type: string}, description: It ends with its top.}
        stock: {type: array, items: {type: string}, description: It starts with the next card. Keep the face-down ones from your player.}
        pass: {type: integer, minimum: 1, description: "The trip through the stock, from 1."}
    Reason:
      type: string
      enum:
        [covered, not_in_play, already_removed, wrong_sum, not_a_king, stock_empty, stock_not_empty, waste_empty,
         no_pass_left, nothing_to_undo, game_over]
    Daily:
      type: object
      required: [date, number, rules, deck, par, difficulty, opensAt, closesAt]
      properties:
        date: {type: string, format: date}
        number: {type: integer, description: "The challenge's number, from 1."}
        rules: {$ref: "#/components/schemas/Rules"}
        deck: {$ref: "#/components/schemas/Deck"}
        par: {type: integer, description: The proven fewest moves that win.}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        opensAt: {type: string, format: date-time}
        closesAt: {type: string, format: date-time}
    Player:
      type: object
      required: [id, name]
      properties:
        id: {type: string, description: "Where a player is unnamed, this is a mask that differs for each challenge."}
        name: {type: string, description: "Empty for a deleted player, a name that the operator has hidden, and to strangers an unnamed player."}
    Clash:
      type: object
      description: A challenge for which both players of a merge have a result.
      required: [challenge, kind, name, date, stands, device, account]
      properties:
        challenge: {type: string}
        kind: {type: string, enum: [daily, bonus, friends, event]}
        name: {type: string}
        date: {type: string, format: date}
        stands: {type: string, enum: [device, account], description: Whose result arrived first. The other gives way.}
        device: {$ref: "#/components/schemas/ClashSide"}
        account: {$ref: "#/components/schemas/ClashSide"}
    ClashSide:
      type: object
      required: [outcome, moves, cardsLeft, receivedAt]
      properties:
        outcome: {$ref: "#/components/schemas/Outcome"}
        moves: {type: integer}
        cardsLeft: {type: integer}
        points: {type: integer}
        lacking: {type: integer}
        receivedAt: {type: string, format: date-time}
    Result:
      type: object
      required: [id, date, player, outcome, moves, cardsLeft, par, ranked, players, solvedLater, receivedAt]
      properties:
        id:
          type: string
          description: >-
            Opaque. A merge does not change it. While its player is unnamed a result has another, and both go on working.
        unnamed: {type: boolean, description: "True when strangers see it with no name and a mask for the player's id, and otherwise absent."}
        challenge:
          type: string
          description: >-
            The challenge's id. For one that a player made, it is shown only to those who made it or played it, and not
            in a board's entries.
        goal: {$ref: "#/components/schemas/Goal", description: "Absent for `clear`, as are `points` and `lacking`."}
        points: {type: integer}
        lacking: {type: integer, description: "The cards of the rank, or the points, still to get. Resignations rank by it."}
        date: {type: string, format: date}
        player: {$ref: "#/components/schemas/Player"}
        outcome: {$ref: "#/components/schemas/Outcome"}
        moves: {type: integer}
        cardsLeft: {type: integer}
        wasStuck:
          type: boolean
          description: >-
            True for a resignation whose game was `blocked`, and otherwise absent. It changes no rank. Results that
            the first release stored do not have it.
        par: {type: integer}
        medal: {$ref: "#/components/schemas/Medal"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        assisted: {$ref: "#/components/schemas/Assisted"}
        ranked: {type: boolean, description: "False when it arrived after the close, was assisted, or was struck or set aside."}
        setAside:
          type: boolean
          description: True for a result that gave way in a merge to an earlier one, and otherwise absent.
        struck: {type: boolean, description: "True when the operator struck it, and otherwise absent."}
        unlisted:
          type: boolean
          description: True when the operator keeps it off the world's board, and otherwise absent. It still counts in leagues.
        rank: {type: integer, description: "Absent when not ranked, or unlisted."}
        players: {type: integer, description: Ranked results of that challenge.}
        beaten: {type: integer, description: How many of them are worse. Absent when `rank` is.}
        elapsedMs: {$ref: "#/components/schemas/ElapsedMs"}
        playedOn: {type: string, format: date}
        leagueScore: {type: integer, description: "Only in a league's table for a date: the day's score, which `overPar` sums."}
        leaguePoints: {type: integer, description: "Only in a league's table for a date: 40 less `leagueScore`."}
        solvedLater: {type: boolean, description: A win followed this resignation.}
        receivedAt: {type: string, format: date-time}
        log: {$ref: "#/components/schemas/Log"}
    Leaderboard:
      type: object
      required: [challenge, date, players, entries, distribution]
      properties:
        challenge: {type: string}
        date: {type: string, format: date}
        players: {type: integer}
        entries: {type: array, items: {$ref: "#/components/schemas/Result"}}
        distribution:
          type: array
          description: >-
            Every score, best first. A win's row has `moves`, and a resignation's has `cardsLeft`, or `lacking` with a
            goal other than `clear`. Past 1,000 scores, one last row with `rest` holds all the worse ones, so the counts always add up to `players`.
          maxItems: 1001
          items:
            type: object
            required: [outcome, count]
            properties:
              outcome: {$ref: "#/components/schemas/Outcome"}
              moves: {type: integer}
              cardsLeft: {type: integer}
              lacking: {type: integer}
              count: {type: integer}
              rest:
                type: boolean
                description: >-
                  True on the row for the rest, and otherwise absent. That row has no `moves` or `cardsLeft`, and its
                  `outcome` is that of the best score in it.
        next: {$ref: "#/components/schemas/Next"}
    CalendarDay:
      type: object
      required: [date, outcome, moves, cardsLeft, par, ranked, solvedLater, inStreak]
      properties:
        date: {type: string, format: date}
        outcome: {$ref: "#/components/schemas/Outcome"}
        moves: {type: integer}
        cardsLeft: {type: integer}
        par: {type: integer}
        medal: {$ref: "#/components/schemas/Medal"}
        difficulty: {$ref: "#/components/schemas/Difficulty"}
        assisted: {$ref: "#/components/schemas/Assisted"}
        ranked: {type: boolean}
        struck: {type: boolean, description: "True when the operator struck it, and otherwise absent."}
        solvedLater: {type: boolean}
        inStreak: {type: boolean, description: Whether the date counts as won in a streak.}
    BonusDay:
      type: object
      required: [date, outcome, moves, par, ranked, solvedLater]
      properties:
        date: {type: string, format: date}
        outcome: {$ref: "#/components/schemas/Outcome"}
        moves: {type: integer}
        par: {type: integer}
        medal: {$ref: "#/components/schemas/Medal"}
        assisted: {$ref: "#/components/schemas/Assisted"}
        ranked: {type: boolean}
        struck: {type: boolean, description: "True when the operator struck it, and otherwise absent."}
        solvedLater: {type: boolean}
    Badge:
      type: object
      description: >-
        A month's medals add up to its badge, those of the archive and of bonuses too. `perfect` is 4 points, `gold` 3, `silver` 2
        and `bronze` 1.
      required: [month, points, tier, tiers]
      properties:
        month: {type: string, description: "`YYYY-MM`."}
        points: {type: integer}
        tier: {type: integer, minimum: 0, maximum: 4, description: How many of `tiers` are reached.}
        tiers:
          type: array
          items: {type: integer}
          description: The points that each tier takes. They are 0.25, 1, 1.75 and 2.5 for each daily of the month, rounded up.
        toNext: {type: integer, description: The points still needed for the next tier. Absent at the last.}
    Place:
      type: object
      required: [leagueId, name, memberCount, players]
      properties:
        leagueId: {type: string}
        name: {type: string}
        memberCount: {type: integer}
        players: {type: integer, description: Members with a ranked result.}
        rank: {type: integer, description: Among those. Absent when the player has no ranked result.}
    Credentials:
      type: object
      required: [id, name, token]
      properties:
        id: {type: string}
        name: {type: string}
        token: {type: string, description: Stored only as a hash.}
        host: {type: string, description: "For a host's user, the host's id."}
        expiresAt: {type: string, format: date-time, description: "For a host's user, when the token stops working, which is in 12 to 24 hours."}
    Anonymous:
      type: boolean
      description: >-
        Whether the player is unnamed. Their results keep their ranks, but strangers see neither their name nor their id.
        Their leagues still see both, and so does a player who made or played the same challenge between friends.
    Me:
      type: object
      required: [id, name, streak, bestStreak, signedIn, hasRecoveryKey, hasSecondWayIn, anonymous]
      properties:
        id: {type: string}
        name: {type: string}
        streak:
          type: integer
          description: >-
            Dates won in a row, ending today or yesterday. A win counts if it arrives before the close, or within 7
            days of it with `playedOn` equal to its date.
        bestStreak: {type: integer}
        anonymous: {$ref: "#/components/schemas/Anonymous"}
        signedIn: {type: boolean, description: "True for a host's user, and once any other has made a passkey, a link code or a recovery key."}
        host: {type: string, description: "For a host's user, the host's id."}
        hasRecoveryKey: {type: boolean, description: A draft does not count until it is confirmed.}
        hasSecondWayIn:
          type: boolean
          description: Whether the player has a passkey, a confirmed recovery key, another device or a host.
    RecoveryKey:
      type: object
      required: [recoveryKey]
      properties:
        recoveryKey: {type: string}
    Device:
      type: object
      required: [id, label, createdAt, current]
      properties:
        id: {type: string}
        label: {type: string, description: "The browser and system, such as `Firefox on Android`."}
        createdAt: {type: string, format: date-time}
        current: {type: boolean, description: Whether this is the calling device.}
    Passkey:
      type: object
      required: [id, label, createdAt]
      properties:
        id: {type: string}
        label: {type: string, description: The device that it was added on.}
        createdAt: {type: string, format: date-time}
    PasskeyOptions:
      type: object
      required: [publicKey]
      properties:
        publicKey: {type: object, additionalProperties: true, description: WebAuthn's options in their JSON form.}
    PasskeyCredential:
      type: object
      additionalProperties: true
      description: A WebAuthn `PublicKeyCredential`, as its `toJSON()` gives it.
    Checkpoint:
      type: object
      description: What was sent, in canonical form, and how that game stands.
      required: [slot, etag, rules, goal, log, elapsedMs, assisted, ended, status, moves, cardsLeft, savedAt]
      properties:
        slot: {type: string}
        etag: {type: string, description: The same as the ETag header.}
        deal: {type: integer}
        deck: {$ref: "#/components/schemas/Deck"}
        date: {type: string, format: date}
        challenge: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        goal: {$ref: "#/components/schemas/Goal"}
        log: {$ref: "#/components/schemas/Log"}
        elapsedMs: {$ref: "#/components/schemas/ElapsedMs"}
        playedOn: {type: string, format: date}
        assisted: {type: boolean}
        ended: {type: boolean, description: "True once the game is won, or was saved as ended."}
        status: {$ref: "#/components/schemas/Status"}
        moves: {type: integer}
        cardsLeft: {type: integer}
        savedAt: {type: string, format: date-time}
    League:
      type: object
      required: [id, name, ownerId, inviteCode, memberCount]
      properties:
        id: {type: string}
        name: {type: string}
        ownerId: {type: string}
        inviteCode: {type: string}
        memberCount: {type: integer}
        hasReadKey: {type: boolean, description: "True while the league has a read key, and otherwise absent."}
        joinedAt: {type: string, format: date-time, description: When the caller joined. Only in a list of their leagues.}
        members:
          type: array
          items: {$ref: "#/components/schemas/Player"}
          description: In the order joined. Only from `GET /leagues/{id}`.
    Standings:
      type: object
      required: [from, to, played, entries]
      properties:
        from: {type: string, format: date}
        to: {type: string, format: date}
        played:
          type: boolean
          description: False when no member has a ranked result in the period. Then nothing is missed, and every total is 0.
        entries:
          type: array
          items:
            type: object
            required: [player, rank, points, played, won, resigned, missed, overPar]
            properties:
              player: {$ref: "#/components/schemas/Player"}
              rank: {type: integer}
              points: {type: integer, description: "40 less each day's score, summed. It depends on the member's own games alone."}
              played: {type: integer, description: Dates with a ranked result.}
              won: {type: integer}
              resigned: {type: integer}
              missed: {type: integer, description: "The other dates from `from` to `to`, one that is still open too."}
              overPar: {type: integer, description: "The days' scores: moves over par up to 30, 35 for a resignation and 40 for a missed date."}
    Export:
      type: object
      required: [format, player, devices, passkeys, leagues, results, bonusResults, challenges, setAside, checkpoints]
      properties:
        format: {type: integer, description: This format's version.}
        player:
          type: object
          required: [id, name, createdAt, signedIn, hasRecoveryKey, hasRecoveryKeyDraft]
          properties:
            id: {type: string}
            name: {type: string}
            createdAt: {type: string, format: date-time}
            anonymous: {$ref: "#/components/schemas/Anonymous"}
            hidden: {type: boolean, description: "True when the operator hides the name, and otherwise absent."}
            unlisted: {type: boolean, description: "True when the operator keeps the player off the world's boards, and otherwise absent."}
            signedIn: {type: boolean}
            hasRecoveryKey: {type: boolean, description: "The key itself is not stored, only its hash."}
            hasRecoveryKeyDraft: {type: boolean}
            mergedInto: {type: string, description: The player who has taken this one's games over.}
            host:
              type: object
              description: For a host's user, the host's id and its id for them.
              required: [id, sub]
              properties:
                id: {type: string}
                sub: {type: string}
        days: {type: array, items: {$ref: "#/components/schemas/CalendarDay"}}
        reports:
          type: object
          description: The reports of names in the last 30 days that the player made, and those of their own name.
          required: [made, received]
          properties:
            made: {type: array, items: {$ref: "#/components/schemas/Report"}}
            received: {type: array, items: {$ref: "#/components/schemas/Report"}}
        devices: {type: array, items: {$ref: "#/components/schemas/Device"}}
        passkeys: {type: array, items: {$ref: "#/components/schemas/Passkey"}}
        leagues: {type: array, items: {$ref: "#/components/schemas/League"}}
        results: {type: array, items: {$ref: "#/components/schemas/Result"}}
        bonusResults: {type: array, items: {$ref: "#/components/schemas/Result"}}
        challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}, description: "Those made or played, each with the player's own game."}
        setAside: {type: array, items: {$ref: "#/components/schemas/Result"}, description: Games of any kind that gave way in a merge.}
        checkpoints: {type: array, items: {$ref: "#/components/schemas/Checkpoint"}}
        next: {$ref: "#/components/schemas/Next"}
    Report:
      type: object
      required: [playerId, madeAt]
      properties:
        playerId: {type: string, description: Whose name was reported.}
        madeAt: {type: string, format: date-time}
    Problem:
      type: object
      description: An error, as RFC 9457 lays it out.
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: Retry `rate_limited` and `unavailable` after `Retry-After`, and any error that has no code.
          enum:
            [bad_request, bad_date, bad_deck, bad_log, bad_name, unauthorized, not_closed, forbidden, not_found,
             not_open, method_not_allowed, already_submitted, league_full, too_many_leagues, too_many_passkeys,
             too_many_checkpoints, deck_in_play, idempotency_key_reused,
             stale_checkpoint, too_large, illegal_move, not_finished, unwinnable, too_hard, precondition_required,
             rate_limited, unavailable]
          x-meanings:
            bad_request: "The body or a parameter is wrong, such as a deal out of range, unknown rules or a bad cursor."
            bad_date: "A date is not `YYYY-MM-DD`."
            bad_deck: "The deck cannot be read, or has missing or repeated cards, which the detail names."
            bad_log: "The log cannot be read. The detail names the text and its place."
            bad_name: "The name is empty, too long or not allowed."
            unauthorized: "The token, code, key or passkey is missing, unknown, used or expired."
            not_closed: "This stays hidden until the date closes."
            forbidden: "The caller may not do this: it is for the league’s owner, or not for a host’s user, or the origin is not registered."
            not_found: "There is no such thing, or it is not yours to see."
            not_open: "The date is still to come."
            method_not_allowed: "The path does not take this method."
            already_submitted: "Another log stands for that date. Carries that `result`."
            league_full: "The league has no seat left."
            too_many_leagues: "The player must leave a league first."
            too_many_passkeys: "The player must remove a passkey first."
            too_many_checkpoints: "The player must end a saved game first."
            deck_in_play: "The cards play the same as a daily or a bonus that has not closed."
            idempotency_key_reused: "The key was used for a request with another body."
            stale_checkpoint: "The slot has changed. Carries the `checkpoint` that stands there."
            too_large: "The body, the log or the batch is over its limit."
            illegal_move: "The log breaks a rule at move `illegalAt`. Nothing is stored."
            not_finished: "The game is not won, and `resign` was not sent. Nothing is stored."
            unwinnable: "The game cannot be won, so it cannot be a challenge."
            too_hard: "The solver’s budget ran out before par was proven."
            precondition_required: "The slot is full, so a save needs `If-Match`. Carries the `checkpoint` that stands there."
            rate_limited: "Too many requests. Wait for `Retry-After` seconds."
            unavailable: "A passing fault. Wait for `Retry-After` seconds, and send the same again."
        detail: {type: string, description: "What is wrong, in plain words."}
        line: {type: integer, description: "In a batch, the game's line or place, from 1."}
        opensAt: {type: string, format: date-time, description: "With `not_open`: when it opens."}
        illegalAt: {type: integer, description: "With `illegal_move`: the move's place, from 1."}
        reason:
          description: >-
            With `illegal_move`, the rule that was broken. With `bad_name`, what is wrong with the name. With `not_found`,
            that an event was `cancelled`, or that the caller was in the league and is `not_member` any more.
            With `unauthorized`, what is wrong with a host's token, or with the one that it was traded for.
          type: string
          enum:
            [covered, not_in_play, already_removed, wrong_sum, not_a_king, stock_empty, stock_not_empty, waste_empty,
             no_pass_left, nothing_to_undo, game_over, empty, too_long, bad_character, offensive, reserved, cancelled,
             not_member, malformed, wrong_algorithm, unknown_host, bad_signature, wrong_origin, wrong_audience, expired,
             too_long_lived, not_yet_valid, bad_subject]
        limit:
          type: integer
          description: >-
            The limit that was passed, with `league_full`, `too_many_leagues`, `too_many_passkeys`, `too_many_checkpoints`,
            `too_large` and a name that is `too_long`. A size is in bytes.
        result: {$ref: "#/components/schemas/Result"}
        checkpoint: {$ref: "#/components/schemas/Checkpoint"}
