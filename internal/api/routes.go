package api

// Function names a Lambda function, which serves a part of the routes.
type Function string

// The functions. Each is a folder under functions/.
const (
	// Everything is all of them in one process.
	Everything  Function = ""
	Deal        Function = "deal"
	Results     Function = "results"
	Boards      Function = "boards"
	Verify      Function = "verify"
	Players     Function = "players"
	Checkpoints Function = "checkpoints"
	Leagues     Function = "leagues"
)

// Access says who may call a route.
type Access int

const (
	// Public routes need no token, and may be called from any origin, though not with one.
	Public Access = iota
	// Anonymous routes need no token, and are for the site's own origin.
	Anonymous
	// Private routes need a token.
	Private
	// Optional routes may be called from any origin, and show more with a token or a league's read key.
	Optional
	// Readers routes may be called from any origin, and need a token or a league's read key.
	Readers
	// Signed routes need a token. They may be called from any origin, since another method of their path may be.
	Signed
)

// AnyOrigin reports whether other sites' pages may call the route. No such route
// reads the cookie, so a page gets only what its own token or key allows.
func (a Access) AnyOrigin() bool { return a != Anonymous && a != Private }

// Cost is the most that one request to a route can ask of the server.
type Cost int

const (
	// Light routes read or write a few items.
	Light Cost = iota
	// Open routes are light, but anyone may call them, no cache answers them, and no game needs them.
	Open
	// Wide routes read up to hundreds of games, and say little of each.
	Wide
	// Bulky routes take or give up to megabytes.
	Bulky
	// Solving routes may run the solver for seconds.
	Solving
)

// Prefix starts every route's path.
const Prefix = "/api/v1"

// Route is one method on one path.
type Route struct {
	Method, Path string
	Function     Function
	Access       Access
	Cost         Cost
	handle       handler
}

type handler func(*server, *request) (reply, error)

// Addresses lists the [Routes] and the [Pages], by their whole paths.
func Addresses() []Route {
	routes := Routes()
	for i := range routes {
		routes[i].Path = Prefix + routes[i].Path
	}
	return append(routes, Pages()...)
}

// Routes lists the API. One function serves all the methods of a path. After a change, run
//
//	go test ./internal/api -run TestRoutesAreComplete -update
//
// which writes the gateway's part of template.yaml, and says what else a route lacks.
func Routes() []Route {
	return []Route{
		{"GET", "/health", Verify, Public, Light, (*server).health},
		{"GET", "/openapi.json", Verify, Public, Light, (*server).openAPI},
		{"GET", "/reminder.ics", Verify, Anonymous, Light, (*server).reminder},
		{"POST", "/verify", Verify, Public, Open, (*server).verify},
		{"POST", "/verify/batch", Verify, Public, Bulky, (*server).verifyBatch},

		{"GET", "/daily/{date}", Deal, Public, Light, (*server).deal},
		{"GET", "/daily/{date}/solution", Deal, Public, Light, (*server).solution},
		{"POST", "/challenges", Deal, Private, Solving, (*server).createChallenge},
		{"GET", "/challenges/{id}", Deal, Optional, Light, (*server).describeChallenge},
		{"DELETE", "/challenges/{id}", Deal, Signed, Light, (*server).cancelEvent},
		{"GET", "/challenges/{id}/solution", Deal, Optional, Light, (*server).solution},
		{"GET", "/deals/{n}", Deal, Public, Solving, (*server).numberedDeal},

		{"POST", "/daily/{date}/results", Results, Private, Light, (*server).submit},
		{"POST", "/challenges/{id}/results", Results, Private, Light, (*server).submit},

		{"GET", "/daily/{date}/leaderboard", Boards, Public, Light, (*server).leaderboard},
		{"GET", "/challenges/{id}/leaderboard", Boards, Optional, Light, (*server).leaderboard},
		{"GET", "/challenges/{id}/games", Boards, Optional, Bulky, (*server).games},
		{"GET", "/results/{id}", Boards, Optional, Light, (*server).result},
		{"GET", "/me/results", Boards, Private, Wide, (*server).ownResults},
		{"GET", "/me/results/{date}", Boards, Private, Light, (*server).ownResult},
		{"GET", "/me/calendar", Boards, Private, Light, (*server).ownCalendar},
		{"GET", "/me/challenges", Boards, Private, Wide, (*server).ownChallenges},
		{"GET", "/me/challenges/{id}/result", Boards, Private, Light, (*server).ownResult},
		{"GET", "/leagues/{id}/challenges", Boards, Readers, Wide, (*server).leagueChallenges},

		{"POST", "/players", Players, Anonymous, Light, (*server).createPlayer},
		{"POST", "/players/{id}/reports", Players, Anonymous, Open, bodiless((*server).reportName)},
		{"GET", "/me", Players, Private, Light, (*server).me},
		{"PATCH", "/me", Players, Private, Light, (*server).changeProfile},
		{"DELETE", "/me", Players, Private, Wide, (*server).deleteMe},
		{"GET", "/me/export", Players, Private, Bulky, (*server).export},
		{"POST", "/me/merge", Players, Private, Wide, (*server).merge},
		{"GET", "/me/challenges/{id}/receipt", Players, Private, Light, (*server).receipt},
		{"GET", "/keys", Players, Public, Light, (*server).keys},
		{"POST", "/tokens", Players, Anonymous, Light, (*server).signIn},
		{"POST", "/tokens/preview", Players, Anonymous, Wide, (*server).previewSignIn},
		{"POST", "/tokens/options", Players, Anonymous, Light, bodiless((*server).beginPasskeySignIn)},
		{"POST", "/me/link-codes", Players, Private, Light, bodiless((*server).createLinkCode)},
		{"POST", "/me/recovery-key", Players, Private, Light, bodiless((*server).createRecoveryKey)},
		{"POST", "/me/recovery-key/draft", Players, Private, Light, bodiless((*server).draftRecoveryKey)},
		{"POST", "/me/recovery-key/confirm", Players, Private, Light, (*server).confirmRecoveryKey},
		{"POST", "/me/passkeys/options", Players, Private, Light, bodiless((*server).beginAddPasskey)},
		{"POST", "/me/passkeys", Players, Private, Light, (*server).addPasskey},
		{"GET", "/me/passkeys", Players, Private, Light, (*server).listPasskeys},
		{"DELETE", "/me/passkeys/{id}", Players, Private, Light, (*server).removePasskey},
		{"GET", "/me/devices", Players, Private, Light, (*server).listDevices},
		{"DELETE", "/me/devices/{id}", Players, Private, Light, (*server).signOut},

		{"GET", "/me/checkpoints", Checkpoints, Private, Wide, (*server).listCheckpoints},
		{"GET", "/me/checkpoints/{slot}", Checkpoints, Private, Light, (*server).loadCheckpoint},
		{"PUT", "/me/checkpoints/{slot}", Checkpoints, Private, Light, (*server).saveCheckpoint},

		{"GET", "/leagues", Leagues, Private, Light, (*server).listLeagues},
		{"GET", "/me/places/{date}", Leagues, Private, Wide, (*server).ownPlaces},
		{"POST", "/leagues", Leagues, Private, Light, (*server).createLeague},
		{"POST", "/leagues/preview", Leagues, Anonymous, Open, (*server).previewLeague},
		{"POST", "/leagues/join", Leagues, Private, Light, (*server).joinLeague},
		{"GET", "/leagues/{id}", Leagues, Private, Light, (*server).league},
		{"PATCH", "/leagues/{id}", Leagues, Private, Light, (*server).renameLeague},
		{"DELETE", "/leagues/{id}", Leagues, Private, Light, (*server).closeLeague},
		{"POST", "/leagues/{id}/invite-code", Leagues, Private, Light, bodiless((*server).renewInvite)},
		{"POST", "/leagues/{id}/read-key", Leagues, Private, Light, bodiless((*server).renewReadKey)},
		{"DELETE", "/leagues/{id}/read-key", Leagues, Private, Light, (*server).endReadKey},
		{"DELETE", "/leagues/{id}/members/{playerId}", Leagues, Private, Light, (*server).removeMember},
		{"GET", "/leagues/{id}/daily/{date}", Leagues, Readers, Wide, (*server).leagueTable},
		{"GET", "/leagues/{id}/standings/{date}", Leagues, Readers, Light, (*server).leagueStandings},
	}
}
