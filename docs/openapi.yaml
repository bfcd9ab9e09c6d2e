openapi: "3.1.0"
info:
  title: Orak
  version: "1.0.0"
  description: >-
    JSON in and out. The page is identified by an HttpOnly cookie, a program by a bearer token.
    Unknown names, wrong types and numbers out of range are refused with 400; a move against the
    rules with 409 or 422. A refusal changes nothing. After 503 a move's outcome is unknown:
    resend it with the same id.
  license:
    name: MIT
    identifier: MIT
security:
  - { bearer: [] }
  - { cookie: [] }
  - {}
paths:
  /healthz:
    get:
      operationId: health
      summary: "200 while moves can be stored, else 503"
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /metrics:
    get:
      operationId: metrics
      summary: "Counters in Prometheus text, with nothing personal"
      responses:
        "200": { description: OK, content: { text/plain: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/games:
    get:
      operationId: listGames
      summary: "The games, with their modes and presets"
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Catalog" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/guests:
    post:
      operationId: createGuest
      summary: Become a guest
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                nickname: { type: string, description: "2-16 characters. Generated if left out." }
                language:
                  $ref: "#/components/schemas/Language"
                  description: Of a generated name. The default follows Accept-Language.
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/accounts:
    post:
      operationId: signUp
      summary: Sign up; a guest keeps its games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login, password, nickname]
              properties:
                login: { type: string, description: "3-32 characters, without spaces." }
                password: { type: string, description: "8-128 characters." }
                nickname: { type: string, description: "2-16 characters." }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/login:
    post:
      operationId: logIn
      summary: Log in; a guest's games move to the account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login, password]
              properties: { login: { type: string }, password: { type: string } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/logout:
    post:
      operationId: logOut
      summary: "Log out here, or everywhere"
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { everywhere: { type: boolean } } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/recover:
    post:
      operationId: recover
      summary: Set a new password with the recovery code
      description: "Logs every other device out, and gives a new code."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login, recoveryCode, password]
              properties:
                login: { type: string }
                recoveryCode: { type: string }
                password: { type: string }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Session" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/me:
    get:
      operationId: getMe
      summary: Who the caller is
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [player]
                properties:
                  player: { oneOf: [{ $ref: "#/components/schemas/Me" }, { type: "null" }] }
        default: { $ref: "#/components/responses/Failure" }
    patch:
      operationId: rename
      summary: Change nickname
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nickname]
              properties: { nickname: { type: string } }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [player]
                properties: { player: { $ref: "#/components/schemas/Me" } }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      operationId: deleteMe
      summary: Delete the player and its data
      description: "Games shared with others remain, without the name."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: { password: { type: string, description: Needed for an account. } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/me/password:
    post:
      operationId: changePassword
      summary: "Change password, and log other devices out"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current, password]
              properties: { current: { type: string }, password: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/me/export:
    get:
      operationId: exportMe
      summary: Download the caller's data
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [player, matches, wordlists]
                properties:
                  player: { $ref: "#/components/schemas/Me" }
                  matches:
                    type: array
                    items:
                      type: object
                      required:
                        [id, game, mode, preset, options, startedAt, seat, outcome, score, deal,
                         moves]
                      properties:
                        id: { type: string }
                        game: { $ref: "#/components/schemas/GameName" }
                        mode: { $ref: "#/components/schemas/Mode" }
                        preset: { type: string }
                        options: { $ref: "#/components/schemas/Options" }
                        startedAt: { $ref: "#/components/schemas/Time" }
                        seat: { type: integer }
                        outcome: { $ref: "#/components/schemas/Outcome" }
                        score: { type: integer }
                        deal: { description: Null until the match ends. }
                        moves:
                          type: array
                          description: The caller's own.
                          items:
                            type: object
                            required: [at, move]
                            properties:
                              at: { type: integer }
                              move: { $ref: "#/components/schemas/Move" }
                  wordlists: { type: array, items: { $ref: "#/components/schemas/WordList" } }
        default: { $ref: "#/components/responses/Failure" }
  /api/me/matches:
    get:
      operationId: listMatches
      summary: "The caller's matches, latest first"
      parameters:
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
        - { name: game, in: query, schema: { $ref: "#/components/schemas/GameName" } }
        - name: cursor
          in: query
          description: "`next` of the page before."
          schema: { type: string }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [matches, next]
                properties:
                  matches: { type: array, items: { $ref: "#/components/schemas/MatchSummary" } }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/Failure" }
  /api/me/stats:
    get:
      operationId: getStats
      summary: "The caller's win rates, streaks and bests"
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Stats" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches:
    post:
      operationId: createMatch
      summary: Start a match
      description: >-
        A daily takes no preset and no option but `language`; asking again returns the same match.
        Starting a ranked Hangman game forfeits any that is still open.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game, mode]
              properties:
                game: { $ref: "#/components/schemas/GameName" }
                mode: { type: string, enum: [solo, local, bot, daily] }
                preset: { type: string }
                options: { $ref: "#/components/schemas/Options" }
                day: { $ref: "#/components/schemas/Day", description: A daily from the archive. }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches/{id}:
    get:
      operationId: getMatch
      summary: "A match, as the caller may see it"
      description: >-
        Needs no token. Another player's live daily is refused with `daily_sealed` until the
        caller has finished its own.
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches/{id}/moves:
    post:
      operationId: makeMove
      summary: Make a move
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, move]
              properties:
                id:
                  type: string
                  description: "1-64 bytes, chosen by the caller. A resent id applies once."
                move: { $ref: "#/components/schemas/Move" }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches/{id}/record:
    get:
      operationId: getRecord
      summary: "Every step, as the caller may see it"
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - name: seat
          in: query
          description: >-
            Whose lane or side to show in a finished match. The default is the caller's own.
          schema: { type: integer }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Record" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches/{id}/hint:
    post:
      operationId: getHint
      summary: The best move and its reason
      description: >-
        Marks the match as hinted, which unranks it and ends a run of Hangman wins. Not in
        dailies, races, duels or Odd Colour.
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Hint" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/matches/{id}/review:
    get:
      operationId: getReview
      summary: The analysis of a finished match
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - { name: seat, in: query, schema: { type: integer } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/leaderboards/{game}/{preset}:
    get:
      operationId: getLeaderboard
      summary: The hall of fame
      description: >-
        The preset `duel` holds a game's quick-match ratings, as does tic-tac-toe's `classic`.
        Pages have 10 entries by default. Weeks start on Monday.
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
        - { name: preset, in: path, required: true, schema: { type: string } }
        - { name: period, in: query, schema: { type: string, enum: [all, week, day] } }
        - name: language
          in: query
          description: "For Hangman; `en` by default."
          schema: { $ref: "#/components/schemas/Language" }
        - name: cursor
          in: query
          description: "`next` of the page before."
          schema: { type: string }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100 } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Leaderboard" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/dailies:
    get:
      operationId: listDailies
      summary: Today's puzzles
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Dailies" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/dailies/{game}:
    get:
      operationId: getDaily
      summary: "One day's puzzle, everyone's results and the archive"
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
        - { name: language, in: query, schema: { $ref: "#/components/schemas/Language" } }
        - { name: day, in: query, schema: { $ref: "#/components/schemas/Day" } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Daily" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms:
    post:
      operationId: createRoom
      summary: "Open a room, as its host"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game, mode]
              properties:
                game: { $ref: "#/components/schemas/GameName" }
                mode: { type: string, enum: [duel, race] }
                preset: { type: string }
                options: { $ref: "#/components/schemas/Options" }
                hostPlays: { type: boolean }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/quickmatch:
    post:
      operationId: quickMatch
      summary: "Join a waiting stranger, or wait in a new room"
      description: >-
        The duel starts when the second player arrives. Leave the room to stop waiting; a wait
        lapses after 30 s unless the room is open on a socket or the request is repeated.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties: { game: { $ref: "#/components/schemas/GameName" } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}:
    get:
      operationId: getRoom
      summary: A room; its code may be in any letter case
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
    patch:
      operationId: changeRoom
      summary: "Host: lock the room, or change the game between rounds"
      description: >-
        Naming a game or mode starts from its default preset; naming a preset starts from its
        options.
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                game: { $ref: "#/components/schemas/GameName" }
                mode: { type: string, enum: [duel, race] }
                preset: { type: string }
                options: { $ref: "#/components/schemas/Options" }
                hostPlays: { type: boolean }
                locked: { type: boolean }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/join:
    post:
      operationId: joinRoom
      summary: Join; joining again changes nothing
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: { nickname: { type: string, description: Renames a guest. } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/leave:
    post:
      operationId: leaveRoom
      summary: "Leave for good, resigning any open game"
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/players/{player}:
    delete:
      operationId: removePlayer
      summary: "Host: remove a player, who cannot come back"
      parameters:
        - { name: code, in: path, required: true, schema: { type: string } }
        - { name: player, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/start:
    post:
      operationId: startRound
      summary: "Host: start the next round"
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { hostPlays: { type: boolean } } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Match" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/stop:
    post:
      operationId: stopRound
      summary: "Host: end a race now"
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/rematch:
    post:
      operationId: askRematch
      summary: "Ask for another duel, which starts once both have asked"
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Room" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/reactions:
    post:
      operationId: react
      summary: Show an emoji to the room
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reaction]
              properties: { reaction: { $ref: "#/components/schemas/Reaction" } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/invite:
    get:
      operationId: getInvite
      summary: The link that other devices should open
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Invitation" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/rooms/{code}/results.csv:
    get:
      operationId: getResults
      summary: "Host: every finished round, for a spreadsheet"
      parameters:
        - { name: code, in: path, required: true, schema: { type: string } }
        - { name: language, in: query, schema: { $ref: "#/components/schemas/Language" } }
      responses:
        "200": { description: OK, content: { text/csv: { schema: { type: string } } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/wordlists:
    get:
      operationId: listWordLists
      summary: The caller's word lists
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [wordlists]
                properties:
                  wordlists:
                    type: array
                    items: { $ref: "#/components/schemas/WordListSummary" }
        default: { $ref: "#/components/responses/Failure" }
    post:
      operationId: createWordList
      summary: Save or preview a word list
      parameters:
        - { name: name, in: query, schema: { type: string } }
        - name: preview
          in: query
          description: Only report how the text reads.
          schema: { type: boolean }
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              description: "UTF-8 text, CSV or TSV, of up to 20,000 words or 2 MB."
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/WordList" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/wordlists/{id}:
    get:
      operationId: getWordList
      summary: A word list; only its owner sees the words
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/WordList" } } }
        default: { $ref: "#/components/responses/Failure" }
    put:
      operationId: replaceWordList
      summary: Replace a word list
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - { name: name, in: query, schema: { type: string } }
      requestBody: { required: true, content: { text/plain: { schema: { type: string } } } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/WordList" } } }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      operationId: deleteWordList
      summary: Delete a word list
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/wordlists/{id}/invite:
    get:
      operationId: getWordListInvite
      summary: The link that other devices should open
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Invitation" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/claim:
    post:
      operationId: claimAdmin
      summary: Make the caller's account an admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key]
              properties:
                key: { type: string, description: "From the one-time link, `admin#KEY`." }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [player]
                properties: { player: { $ref: "#/components/schemas/Me" } }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/players:
    get:
      operationId: findPlayers
      summary: "Admin: up to 50 players whose name or login holds the text"
      parameters: [{ name: q, in: query, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties:
                  players: { type: array, items: { $ref: "#/components/schemas/AdminPlayer" } }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/players/{id}:
    patch:
      operationId: changePlayer
      summary: "Admin: rename, ban or unban"
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: { nickname: { type: string }, banned: { type: boolean } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/AdminPlayer" } } }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/players/{id}/reset:
    post:
      operationId: resetPassword
      summary: "Admin: void a password and get a recovery code to hand over"
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [recoveryCode]
                properties: { recoveryCode: { type: string } }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/players/{id}/scores/{match}:
    delete:
      operationId: removeScore
      summary: "Admin: take an entry out of the hall of fame"
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
        - { name: match, in: path, required: true, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/words:
    get:
      operationId: findWords
      summary: "Admin: up to 100 of Orak's words that hold the text, removed ones first"
      parameters: [{ name: q, in: query, schema: { type: string } }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [words]
                properties:
                  words:
                    type: array
                    items:
                      type: object
                      required: [word, language, clue, removed]
                      properties:
                        word: { type: string }
                        language: { $ref: "#/components/schemas/Language" }
                        clue: { type: string }
                        removed: { type: boolean }
        default: { $ref: "#/components/responses/Failure" }
    patch:
      operationId: changeWord
      summary: "Admin: remove or restore a word"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [word, removed]
              properties: { word: { type: string }, removed: { type: boolean } }
      responses:
        "200": { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Failure" }
  /api/admin/activity:
    get:
      operationId: getActivity
      summary: "Admin: the latest 100 open matches begun in the past hour"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [matches]
                properties:
                  matches:
                    type: array
                    items:
                      type: object
                      required: [id, game, mode, startedAt, players]
                      properties:
                        id: { type: string }
                        game: { $ref: "#/components/schemas/GameName" }
                        mode: { $ref: "#/components/schemas/Mode" }
                        startedAt: { $ref: "#/components/schemas/Time" }
                        players: { type: array, items: { $ref: "#/components/schemas/Player" } }
        default: { $ref: "#/components/responses/Failure" }
  /api/ws:
    get:
      operationId: openSocket
      summary: "The WebSocket, which takes a ClientMessage and sends a ServerMessage"
      description: >-
        It belongs to the player who opened it, or to nobody, and closes with code 4001 when that
        player logs out, logs in as another or is banned. Reconnecting is watching again. In a
        race only the mover is answered at once; full updates follow a few times a second.
      responses:
        "101": { description: Switching protocols }
        default: { $ref: "#/components/responses/Failure" }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    cookie: { type: apiKey, in: cookie, name: orak_session }
  responses:
    Done: { description: Done, content: { application/json: { schema: { type: object } } } }
    Failure:
      description: Refused
      content: { application/json: { schema: { $ref: "#/components/schemas/Failure" } } }
  schemas:
    Failure:
      type: object
      required: [error]
      properties: { error: { $ref: "#/components/schemas/Error" } }
    Error:
      type: object
      required: [code, message]
      properties:
        code: { type: string, description: Stable; the page translates it. }
        message: { type: string, description: In English. }
    Time: { type: integer, description: "Milliseconds since 1970, UTC." }
    Day: { type: string, format: date, description: A day in the server's time zone. }
    GameName: { type: string, enum: [hangman, baseball, tictactoe, oddcolor] }
    Mode:
      type: string
      enum: [solo, daily, race, local, bot, duel]
      description: "In `local` one player holds both seats. Races and duels start from a room."
    Language: { type: string, enum: [en, ko] }
    Category:
      type: string
      enum:
        [animals, food, nature, body, home, school, clothes, transport, places, jobs, sports,
         arts, science, feelings, time, play]
    Outcome: { type: string, enum: [playing, won, lost, drawn] }
    Status: { type: string, enum: [playing, finished] }
    Player:
      type: object
      required: [id, nickname, guest]
      properties:
        id: { type: string }
        nickname: { type: string }
        guest:
          type: boolean
          description: "A guest's nickname is not unique, so it is always shown as a guest's."
    Me:
      type: object
      required: [id, nickname, guest, login, admin]
      properties:
        id: { type: string }
        nickname: { type: string }
        guest: { type: boolean }
        login: { type: [string, "null"] }
        admin: { type: boolean }
    Session:
      type: object
      required: [token, player]
      properties:
        token: { type: string, description: Also set as an HttpOnly cookie. }
        player: { $ref: "#/components/schemas/Me" }
        recoveryCode: { type: string, description: "Shown once, by sign-up and recovery." }
    Preset:
      type: object
      required: [name, options]
      properties: { name: { type: string }, options: { $ref: "#/components/schemas/Options" } }
    Catalog:
      type: object
      required: [games, categories]
      properties:
        games:
          type: array
          items:
            type: object
            required: [name, modes, solo, twoSeats]
            properties:
              name: { $ref: "#/components/schemas/GameName" }
              modes: { type: array, items: { $ref: "#/components/schemas/Mode" } }
              solo:
                type: array
                items: { $ref: "#/components/schemas/Preset" }
                description: The default first. Empty if the game needs two seats.
              twoSeats: { type: array, items: { $ref: "#/components/schemas/Preset" } }
        categories: { type: array, items: { $ref: "#/components/schemas/Category" } }
    Options:
      type: object
      description: >-
        A request names only what it changes from the preset, and only its own game's options; a
        Match lists them all.
      properties:
        language: { $ref: "#/components/schemas/Language", description: Hangman. }
        misses: { type: integer, enum: [6, 8], description: Hangman. }
        minLevel: { type: integer, minimum: 1, maximum: 3, description: Hangman. }
        maxLevel: { type: integer, minimum: 1, maximum: 3, description: Hangman. }
        shows:
          type: string
          enum: [clue, category, nothing]
          description: "Hangman. `clue` shows the category too."
        category:
          oneOf: [{ $ref: "#/components/schemas/Category" }, { type: "null" }]
          description: Hangman.
        wordlist:
          type: [string, "null"]
          description: >-
            Hangman. A word list's id; its words replace Orak's own. Reads `private` in a race, for
            a spectator, and in a room for all but its maker; sent back, that keeps the room's list.
        digits: { type: integer, minimum: 3, maximum: 5, description: Baseball. }
        zero: { type: boolean, description: Baseball. Whether 0 is one of the digits. }
        lives: { type: integer, minimum: 1, maximum: 99, description: Baseball. }
        guessSeconds:
          type: [integer, "null"]
          minimum: 1
          maximum: 600
          description: Baseball. Null for no clock.
        size: { type: integer, minimum: 3, maximum: 5, description: Tic-tac-toe. }
        win:
          type: integer
          minimum: 3
          maximum: 5
          description: "Tic-tac-toe. At most the size, which is the default."
        first: { enum: [0, 1, random], description: Tic-tac-toe and the Baseball duel. }
        turnSeconds: { type: integer, minimum: 1, maximum: 600, description: Tic-tac-toe. }
        undos: { type: integer, minimum: 0, maximum: 9, description: Tic-tac-toe. }
        marks:
          type: array
          items: { $ref: "#/components/schemas/Mark" }
          description: Tic-tac-toe. Two different ones.
        colors:
          type: array
          items: { $ref: "#/components/schemas/MarkColor" }
          description: Tic-tac-toe. Two different ones.
        stageSeconds: { type: integer, minimum: 1, maximum: 600, description: Odd Colour. }
        penaltySeconds: { type: integer, minimum: 0, maximum: 600, description: Odd Colour. }
        difference: { type: string, enum: [color, lightness], description: Odd Colour. }
        bot:
          type: string
          enum: [easy, normal, perfect]
          description: "Mode `bot`. The default is `normal`."
        raceSeconds:
          type: integer
          minimum: 1
          maximum: 3600
          description: "Mode `race`. The default is 300."
    Mark: { type: string, enum: [circle, cross, triangle, square] }
    MarkColor: { type: string, enum: [blue, red, yellow, green] }
    Move:
      anyOf:
        - type: object
          description: Any game.
          required: [type]
          properties: { type: { const: resign } }
        - type: object
          description: Hangman.
          required: [type, letter]
          properties: { type: { const: guess }, letter: { type: string } }
        - type: object
          description: Baseball.
          required: [type, digits]
          properties: { type: { const: guess }, digits: { type: string } }
        - type: object
          description: "Baseball duel: the opponent's secret."
          required: [type, digits]
          properties: { type: { const: secret }, digits: { type: string } }
        - type: object
          description: Tic-tac-toe.
          required: [type, cell, step]
          properties: { type: { const: place }, cell: { type: integer }, step: { type: integer } }
        - type: object
          description: >-
            Tic-tac-toe. In a duel the owner of the last mark asks with it, once a step, and the
            opponent agrees with it.
          required: [type, step]
          properties: { type: { const: undo }, step: { type: integer } }
        - type: object
          description: "Tic-tac-toe duel: withdraws or declines the request."
          required: [type, step]
          properties: { type: { const: cancel_undo }, step: { type: integer } }
        - type: object
          description: Odd Colour.
          required: [type, tile, stage]
          properties: { type: { const: pick }, tile: { type: integer }, stage: { type: integer } }
    View:
      anyOf:
        - { $ref: "#/components/schemas/HangmanView" }
        - { $ref: "#/components/schemas/BaseballView" }
        - { $ref: "#/components/schemas/TicTacToeView" }
        - { $ref: "#/components/schemas/OddColorView" }
    HangmanView:
      type: object
      required:
        [language, slots, groups, guesses, wrong, missesLeft, category, clue, answer, solution]
      properties:
        language: { $ref: "#/components/schemas/Language" }
        slots:
          type: array
          items: { type: [string, "null"] }
          description: >-
            Lower-case letters or jamo. Spaces, hyphens and apostrophes are shown from the start.
        groups:
          type: array
          items: { type: integer }
          description: How many slots each character of the word takes; always 1 in English.
        guesses:
          type: array
          items: { type: string }
          description: "Every key guessed, in order."
        wrong: { type: array, items: { type: string } }
        missesLeft: { type: integer }
        category: { oneOf: [{ $ref: "#/components/schemas/Category" }, { type: "null" }] }
        clue: { type: [string, "null"] }
        answer: { type: [string, "null"] }
        solution:
          type: [array, "null"]
          items: { type: string }
          description: "Every slot filled in. Comes with `answer`."
    BaseballRound:
      type: object
      required: [guess, strikes, balls, outs]
      properties:
        guess: { type: string }
        strikes: { type: integer }
        balls: { type: integer }
        outs: { type: integer }
    BaseballView:
      type: object
      description: "In a duel: the caller's own guessing, or seat 0's for a spectator."
      required: [lives, history, timeouts, answer]
      properties:
        lives: { type: integer }
        history: { type: array, items: { $ref: "#/components/schemas/BaseballRound" } }
        timeouts:
          type: array
          items: { type: integer }
          description: "For each life lost to the clock, how many guesses came before it."
        answer: { type: [string, "null"] }
        duel:
          type: object
          required: [seat, phase, picked, first, turn, rival]
          properties:
            seat: { type: integer, description: Whose guessing the fields above show. }
            phase: { type: string, enum: [picking, guessing, over] }
            picked: { type: array, items: { type: boolean }, description: By seat. }
            first: { type: integer }
            turn: { type: [integer, "null"] }
            rival:
              type: object
              description: >-
                The other seat's guessing. Its `answer` is known to the player who picked it.
              required: [lives, history, timeouts, answer]
              properties:
                lives: { type: integer }
                history: { type: array, items: { $ref: "#/components/schemas/BaseballRound" } }
                timeouts:
                  type: array
                  items: { type: integer }
                  description: "For each life lost to the clock, how many guesses came before it."
                answer: { type: [string, "null"] }
    TicTacToeView:
      type: object
      required: [board, numbers, turn, step, undos, undoable, undoer, undoRequest, line, last]
      properties:
        board:
          type: array
          items: { type: [integer, "null"] }
          description: "Seat or null, by rows."
        numbers:
          type: array
          items: { type: [integer, "null"] }
          description: Each mark's move number. Undone moves do not count.
        turn: { type: [integer, "null"], description: Null after the end. }
        step: { type: integer, description: Goes up with each mark and each undo. }
        undos: { type: array, items: { type: integer }, description: "Left, by seat." }
        undoable:
          type: boolean
          description: "Whether an undo can be made or asked for now, by `undoer`."
        undoer: { type: [integer, "null"], description: Who would be charged for it. }
        undoRequest: { type: [integer, "null"], description: The seat that awaits an answer. }
        line: { type: array, items: { type: integer }, description: The winning cells. }
        last:
          oneOf:
            - type: object
              description: "The latest change to the board, or a resignation."
              required: [kind, seat, cell]
              properties:
                kind: { type: string, enum: [place, timeout, undo, resign] }
                seat: { type: integer }
                cell: { type: [integer, "null"] }
            - { type: "null" }
    OddColorView:
      type: object
      required: [stage, side, tiles, score, misses, answer]
      properties:
        stage: { type: integer }
        side: { type: integer }
        tiles:
          type: array
          items: { type: string }
          description: >-
            `#rrggbb`, by rows. In a record, empty after a wrong pick that left the board as it
            was.
        score: { type: integer }
        misses:
          type: array
          items: { type: integer }
          description: "This stage's wrong picks, in order."
        answer: { type: [integer, "null"], description: The missed tile. }
    Standing:
      type: object
      required: [outcome, score]
      properties:
        outcome: { $ref: "#/components/schemas/Outcome" }
        score: { type: integer }
        rank: { type: integer, description: "Races. By score, then progress, then time." }
        progress: { type: integer, minimum: 0, maximum: 100, description: Races. }
        tally: { type: integer, description: Races. Guesses made or stages cleared. }
        ms: { type: integer, description: "Races. The time taken, once finished." }
    Seat:
      type: object
      required: [player, nickname, guest, bot]
      properties:
        player: { type: [string, "null"], description: Null for a bot or a deleted account. }
        nickname: { type: [string, "null"] }
        guest: { type: boolean }
        bot: { type: boolean }
    Match:
      type: object
      required:
        [id, game, mode, preset, options, seats, you, seq, status, msLeft, view, standings,
         startedAt, elapsedMs, ranked, hinted, day, room]
      properties:
        id: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        mode: { $ref: "#/components/schemas/Mode" }
        preset: { type: string }
        options: { $ref: "#/components/schemas/Options" }
        seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
        you: { type: array, items: { type: integer }, description: The caller's seats. }
        seq: { type: integer }
        status: { $ref: "#/components/schemas/Status" }
        msLeft: { type: [integer, "null"], description: Null without a clock. }
        view:
          oneOf: [{ $ref: "#/components/schemas/View" }, { type: "null" }]
          description: Null for a race's spectators until the round ends.
        standings: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        startsInMs: { type: integer, description: "Races, during the countdown." }
        raceMsLeft: { type: integer, description: "Races, until they end." }
        startedAt: { $ref: "#/components/schemas/Time" }
        elapsedMs: { type: integer, description: Until the latest step. }
        ranked: { type: boolean, description: Whether the result counts in the hall of fame. }
        hinted: { type: boolean }
        day:
          oneOf: [{ $ref: "#/components/schemas/Day" }, { type: "null" }]
          description: Of a daily.
        room: { type: [string, "null"], description: "The code, for those who have a seat." }
    Record:
      type: object
      required: [match, start, steps]
      properties:
        match: { $ref: "#/components/schemas/Match" }
        start: { oneOf: [{ $ref: "#/components/schemas/View" }, { type: "null" }] }
        steps:
          type: array
          items:
            type: object
            required: [seq, at, kind, seat, move, view]
            properties:
              seq: { type: integer }
              at: { type: integer, description: Milliseconds from the start. }
              kind: { type: string, enum: [move, timeout, hint] }
              seat: { type: [integer, "null"], description: Null for a timeout. }
              move:
                oneOf: [{ $ref: "#/components/schemas/Move" }, { type: "null" }]
                description: "Null if there is none, or while it is secret."
              view: { $ref: "#/components/schemas/View" }
    Hint:
      type: object
      required: [move, reason, message]
      properties:
        move: { $ref: "#/components/schemas/Move" }
        reason:
          type: string
          enum:
            [wins, blocks, forks, forces_win, holds_draw, delays_loss, only_one, narrows,
             best_chance, common_letter]
        message: { type: string, description: The reason in English. }
        line:
          type: string
          enum: [row, column, diagonal]
          description: "With `wins` and `blocks`."
        moves:
          type: integer
          description: "With `forces_win`: own moves to the win, this one included."
        traps:
          type: integer
          description: "With `holds_draw`: the opponent's replies that would lose."
        remaining:
          type: integer
          description: "With `narrows` and `best_chance`: secrets or words that still fit."
        worst: { type: integer, description: "With `narrows`: the most that can be left." }
        expected:
          type: number
          description: "With `narrows`: guesses still needed on average, this one included."
        holding:
          type: integer
          description: "With `best_chance`: how many of the words hold the letter."
        chance: { type: number, description: "With `best_chance`: of winning, 0-1." }
        exact: { type: boolean, description: False if the figure is an estimate. }
    Review:
      type: object
      required: [game, seat, analysis]
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        seat: { type: integer }
        analysis:
          anyOf:
            - { $ref: "#/components/schemas/HangmanReview" }
            - { $ref: "#/components/schemas/BaseballReview" }
            - { $ref: "#/components/schemas/TicTacToeReview" }
            - { $ref: "#/components/schemas/OddColorReview" }
    HangmanReview:
      type: object
      required: [steps]
      properties:
        steps:
          type: array
          items:
            type: object
            required: [letter, hit, before, after, best, chance, bestChance, exact]
            properties:
              letter: { type: string }
              hit: { type: boolean }
              before:
                type: [integer, "null"]
                description: >-
                  Orak's own words that fitted. Null in a game on a word list, which a review
                  never reads.
              after: { type: [integer, "null"] }
              best: { type: string }
              chance: { type: [number, "null"], description: "Of winning after this letter, 0-1." }
              bestChance: { type: [number, "null"] }
              exact: { type: boolean }
    BaseballReview:
      type: object
      required: [steps, par, cost, luck, exact]
      properties:
        steps:
          type: array
          items:
            type: object
            required:
              [guess, strikes, balls, before, after, best, expected, cost, luck, exact,
               contradicts]
            properties:
              guess: { type: string }
              strikes: { type: integer }
              balls: { type: integer }
              before: { type: integer, description: Secrets that fitted before the guess. }
              after: { type: integer }
              best: { type: string }
              expected:
                type: number
                description: "Guesses needed on average with the best one, itself included."
              cost: { type: number, description: How many more this guess needs on average. }
              luck:
                type: number
                description: "Guesses saved by the reply, against the average reply."
              exact: { type: boolean }
              contradicts:
                type: [integer, "null"]
                description: The index of an earlier step whose clue had ruled this guess out.
        par: { type: number, description: The average of best play from the start. }
        cost: { type: number, description: "Summed. In a won game, guesses = par + cost - luck." }
        luck: { type: number }
        exact: { type: boolean }
    CellValue:
      type: object
      required: [outcome, plies]
      properties:
        outcome:
          type: string
          enum: [won, lost, drawn]
          description: "For the mover, with best play."
        plies:
          type: [integer, "null"]
          description: "Marks until the end of a won or lost game, this one included."
    TicTacToeReview:
      type: object
      required: [steps, turningPoint]
      properties:
        steps:
          type: array
          description: The marks that stood at the end.
          items:
            type: object
            required: [board, seat, cell, timeout, values, mistake]
            properties:
              board:
                type: array
                items: { type: [integer, "null"] }
                description: Before the mark.
              seat: { type: integer }
              cell: { type: integer }
              timeout: { type: boolean }
              values:
                type: array
                items: { oneOf: [{ $ref: "#/components/schemas/CellValue" }, { type: "null" }] }
                description: Null for a taken cell.
              mistake: { type: boolean, description: Another cell had a better outcome. }
        turningPoint:
          type: [integer, "null"]
          description: "The index of the last mistake, which settled the result."
    OddColorReview:
      type: object
      required: [stages, faintest, medianMs]
      properties:
        stages:
          type: array
          items:
            type: object
            required: [stage, ms, misses, found, difference, base, odd]
            properties:
              stage: { type: integer }
              ms: { type: integer }
              misses: { type: integer }
              found: { type: boolean }
              difference: { type: number, description: In OKLab. }
              base: { type: string }
              odd: { type: string }
        faintest:
          type: [integer, "null"]
          description: The stage with the smallest difference that was found.
        medianMs: { type: [integer, "null"] }
    MatchSummary:
      type: object
      required:
        [id, game, mode, preset, language, status, outcome, score, tally, startedAt, elapsedMs,
         ranked, hinted, day]
      properties:
        id: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        mode: { $ref: "#/components/schemas/Mode" }
        preset: { type: string }
        language: { oneOf: [{ $ref: "#/components/schemas/Language" }, { type: "null" }] }
        status: { $ref: "#/components/schemas/Status" }
        outcome:
          $ref: "#/components/schemas/Outcome"
          description: Of the caller; of seat 0 in a local game.
        score: { type: integer }
        tally: { type: integer, description: "Guesses made, marks placed or stages cleared." }
        startedAt: { $ref: "#/components/schemas/Time" }
        elapsedMs: { type: integer }
        ranked: { type: boolean, description: "While the game is open, whether it began so." }
        hinted: { type: boolean, description: "False until the game ends." }
        day: { oneOf: [{ $ref: "#/components/schemas/Day" }, { type: "null" }] }
    Stats:
      type: object
      required: [games, bests]
      properties:
        games:
          type: array
          description: "Finished games, without local ones."
          items:
            type: object
            required: [game, played, won, drawn, streak, bestStreak, tallies, scores]
            properties:
              game: { $ref: "#/components/schemas/GameName" }
              played: { type: integer }
              won: { type: integer }
              drawn: { type: integer }
              streak: { type: integer, description: Wins in a row up to now. }
              bestStreak: { type: integer }
              tallies:
                type: array
                description: "Over wins; in Odd Colour, over all games."
                items:
                  type: object
                  required: [tally, games]
                  properties: { tally: { type: integer }, games: { type: integer } }
              scores:
                type: array
                description: "The latest 60, without duels and bots, oldest first."
                items:
                  type: object
                  required: [at, score, preset, match]
                  properties:
                    at: { $ref: "#/components/schemas/Time" }
                    score: { type: integer }
                    preset: { type: string }
                    match: { type: string }
        bests:
          type: array
          items:
            type: object
            required: [game, preset, language, score, rank, match]
            properties:
              game: { $ref: "#/components/schemas/GameName" }
              preset: { type: string }
              language: { oneOf: [{ $ref: "#/components/schemas/Language" }, { type: "null" }] }
              score: { type: integer }
              rank: { type: integer }
              match: { type: string }
    Entry:
      type: object
      required: [rank, player, nickname, guest, score, match, elapsedMs, at]
      properties:
        rank: { type: integer }
        player: { type: string }
        nickname: { type: string }
        guest: { type: boolean }
        score: { type: integer, description: "Points, wins in a row, or a rating." }
        match: { type: string }
        elapsedMs: { type: integer }
        at: { $ref: "#/components/schemas/Time" }
    Leaderboard:
      type: object
      required: [by, players, entries, me, neighbours, next]
      properties:
        by: { type: string, enum: [score, run, rating] }
        players: { type: integer }
        entries: { type: array, items: { $ref: "#/components/schemas/Entry" } }
        me: { oneOf: [{ $ref: "#/components/schemas/Entry" }, { type: "null" }] }
        neighbours:
          type: array
          items: { $ref: "#/components/schemas/Entry" }
          description: The caller's entry and up to two on each side.
        next: { type: [string, "null"], description: "The `cursor` of the next page." }
    Dailies:
      type: object
      required: [day, msUntilNext, puzzles]
      properties:
        day: { $ref: "#/components/schemas/Day" }
        msUntilNext: { type: integer }
        puzzles:
          type: array
          items:
            type: object
            required: [game, language, match, outcome, tally, streak, bestStreak]
            properties:
              game: { $ref: "#/components/schemas/GameName" }
              language: { oneOf: [{ $ref: "#/components/schemas/Language" }, { type: "null" }] }
              match: { type: [string, "null"], description: The caller's attempt. }
              outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
              tally: { type: [integer, "null"] }
              streak: { type: integer, description: "Days in a row won; in Odd Colour, played." }
              bestStreak: { type: integer }
    Daily:
      type: object
      required:
        [day, today, msUntilNext, game, language, match, outcome, tally, streak, bestStreak,
         results, archive]
      properties:
        day: { $ref: "#/components/schemas/Day" }
        today: { $ref: "#/components/schemas/Day" }
        msUntilNext: { type: integer }
        game: { $ref: "#/components/schemas/GameName" }
        language: { oneOf: [{ $ref: "#/components/schemas/Language" }, { type: "null" }] }
        match: { type: [string, "null"], description: The caller's attempt. }
        outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
        tally: { type: [integer, "null"] }
        streak: { type: integer }
        bestStreak: { type: integer }
        results:
          type: array
          description: >-
            Of everyone who played it on its day. Empty for a live puzzle until the caller has
            finished it.
          items:
            type: object
            required: [won, tally, players]
            properties:
              won: { type: boolean }
              tally: { type: integer }
              players: { type: integer }
        archive:
          type: array
          description: "The 30 days that end with `day`, latest first."
          items:
            type: object
            required: [day, match, outcome, tally]
            properties:
              day: { $ref: "#/components/schemas/Day" }
              match: { type: [string, "null"], description: The caller's attempt. }
              outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
              tally: { type: [integer, "null"] }
    Member:
      type: object
      required: [id, nickname, guest, present, plays, ready, total, wins]
      properties:
        id: { type: string }
        nickname: { type: string }
        guest: { type: boolean }
        present: { type: boolean, description: Has the room open. }
        plays: { type: boolean, description: Gets a seat in the next round. }
        ready: { type: boolean, description: Has asked for a rematch. }
        total: { type: integer, description: "Over all rounds: race scores, or duels won." }
        wins: { type: integer }
    Room:
      type: object
      required:
        [code, game, mode, preset, options, host, hostPlays, locked, quick, round, playing,
         players, match]
      properties:
        code: { type: string }
        game: { $ref: "#/components/schemas/GameName" }
        mode: { type: string, enum: [duel, race] }
        preset: { type: string }
        options: { $ref: "#/components/schemas/Options" }
        host: { type: string }
        hostPlays: { type: boolean }
        locked: { type: boolean }
        quick: { type: boolean, description: Made by quick match. Its first game is rated. }
        round: { type: integer, description: "0 before the first." }
        playing: { type: boolean, description: A round is under way. }
        players:
          type: array
          items: { $ref: "#/components/schemas/Member" }
          description: In order of arrival.
        match: { type: [string, "null"], description: The id of the latest round. }
    Invitation:
      type: object
      required: [link, qr, reachable]
      properties:
        link: { type: string }
        qr:
          type: array
          items: { type: string }
          description: "Rows of `0` and `1`, without the quiet zone."
        reachable:
          type: boolean
          description: False if the link works on this computer only.
    Reaction: { type: string, enum: [clap, laugh, wow, think, fire, heart] }
    WordListSummary:
      type: object
      required: [id, name, count, mine]
      properties:
        id: { type: string }
        name: { type: string }
        count: { type: integer }
        mine: { type: boolean }
    WordList:
      type: object
      required: [id, name, count, mine, words, skipped]
      properties:
        id: { type: [string, "null"], description: Null in a preview. }
        name: { type: string }
        count: { type: integer }
        mine: { type: boolean }
        words:
          type: array
          description: Empty unless the list is yours.
          items:
            type: object
            required: [word, clue]
            properties: { word: { type: string }, clue: { type: string } }
        skipped:
          type: array
          items:
            type: object
            required: [row, reason, text]
            properties:
              row: { type: integer, description: "Counted from 1, as in a spreadsheet." }
              reason:
                type: string
                enum:
                  [title, header, duplicate, no_word, bad_character, mixed_scripts, too_long,
                   clue_too_long]
              text: { type: string, description: The start of the row. }
    AdminPlayer:
      type: object
      required: [id, nickname, guest, login, admin, banned, createdAt, games]
      properties:
        id: { type: string }
        nickname: { type: string }
        guest: { type: boolean }
        login: { type: [string, "null"] }
        admin: { type: boolean }
        banned: { type: boolean }
        createdAt: { $ref: "#/components/schemas/Time" }
        games: { type: integer }
    ClientMessage:
      oneOf:
        - type: object
          description: "Answered with an update, now and after every change."
          required: [type, match]
          properties: { type: { const: watch }, match: { type: string } }
        - type: object
          required: [type, match]
          properties: { type: { const: unwatch }, match: { type: string } }
        - type: object
          description: "Answered with an update that carries `ack`, or with `refused`."
          required: [type, match, id, move]
          properties:
            type: { const: move }
            match: { type: string }
            id: { type: string }
            move: { $ref: "#/components/schemas/Move" }
        - type: object
          description: >-
            Answered with the room, now and after every change. Marks a member present. One room a
            socket.
          required: [type, room]
          properties: { type: { const: enter }, room: { type: string } }
        - { type: object, required: [type], properties: { type: { const: exit } } }
        - { type: object, required: [type], properties: { type: { const: ping } } }
    Update:
      type: object
      required: [type, match, seq, status, msLeft, view]
      properties:
        type: { const: update }
        match: { type: string }
        seq: { type: integer }
        status: { $ref: "#/components/schemas/Status" }
        msLeft: { type: [integer, "null"], description: Null without a clock. }
        view:
          oneOf: [{ $ref: "#/components/schemas/View" }, { type: "null" }]
          description: Null for a race's spectators until the round ends.
        standings:
          type: array
          items: { $ref: "#/components/schemas/Standing" }
          description: Left out of a race's immediate answers.
        standing:
          $ref: "#/components/schemas/Standing"
          description: "The mover's own, in their place."
        startsInMs: { type: integer, description: "Races, during the countdown." }
        raceMsLeft: { type: integer, description: "Races, until they end." }
        hinted: { type: boolean, description: Sent when true. }
        ack: { type: string, description: "The move's id, to the mover." }
    ServerMessage:
      oneOf:
        - { $ref: "#/components/schemas/Update" }
        - type: object
          description: >-
            Names what it answers, if that could be read. Resend after `unavailable` or
            `too_many_requests`.
          required: [type, error]
          properties:
            type: { const: refused }
            id: { type: string }
            match: { type: string }
            room: { type: string }
            error: { $ref: "#/components/schemas/Error" }
        - type: object
          required: [type, room]
          properties: { type: { const: room }, room: { $ref: "#/components/schemas/Room" } }
        - type: object
          required: [type, room, player, reaction]
          properties:
            type: { const: reaction }
            room: { type: string }
            player: { type: string }
            reaction: { $ref: "#/components/schemas/Reaction" }
        - { type: object, required: [type], properties: { type: { const: pong } } }
