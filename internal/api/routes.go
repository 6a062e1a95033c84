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
)

// AnyOrigin reports whether other sites' pages may call the route. No such route
// reads the cookie, so a page gets only what its own token or key allows.
func (a Access) AnyOrigin() bool { return a != Anonymous && a != Private }

// Prefix starts every route's path.
const Prefix = "/api/v1"

// Route is one method on one path.
type Route struct {
	Method, Path string
	Function     Function
	Access       Access
	handle       func(*server, *request) (reply, error)
}

const batchPath = "/verify/batch"

// Routes lists the API. Tests hold openapi.yaml and template.yaml to it.
func Routes() []Route {
	return []Route{
		{"GET", "/health", Verify, Public, (*server).health},
		{"GET", "/openapi.json", Verify, Public, (*server).openAPI},
		{"POST", "/verify", Verify, Public, (*server).verify},
		{"POST", batchPath, Verify, Public, (*server).verifyBatch},

		{"GET", "/daily/{date}", Deal, Public, (*server).deal},
		{"GET", "/daily/{date}/solution", Deal, Public, (*server).solution},
		{"POST", "/challenges", Deal, Private, (*server).createChallenge},
		{"GET", "/challenges/{id}", Deal, Optional, (*server).describeChallenge},
		{"GET", "/challenges/{id}/solution", Deal, Optional, (*server).solution},
		{"GET", "/deals/{n}", Deal, Public, (*server).numberedDeal},

		{"POST", "/daily/{date}/results", Results, Private, (*server).submit},
		{"POST", "/challenges/{id}/results", Results, Private, (*server).submit},

		{"GET", "/daily/{date}/leaderboard", Boards, Public, (*server).leaderboard},
		{"GET", "/challenges/{id}/leaderboard", Boards, Optional, (*server).leaderboard},
		{"GET", "/challenges/{id}/games", Boards, Optional, (*server).games},
		{"GET", "/results/{id}", Boards, Optional, (*server).result},
		{"GET", "/me/results", Boards, Private, (*server).ownResults},
		{"GET", "/me/results/{date}", Boards, Private, (*server).ownResult},
		{"GET", "/me/calendar", Boards, Private, (*server).ownCalendar},
		{"GET", "/me/challenges", Boards, Private, (*server).ownChallenges},
		{"GET", "/me/challenges/{id}/result", Boards, Private, (*server).ownResult},
		{"GET", "/leagues/{id}/challenges", Boards, Readers, (*server).leagueChallenges},

		{"POST", "/players", Players, Anonymous, (*server).createPlayer},
		{"POST", "/players/{id}/reports", Players, Private, (*server).reportName},
		{"GET", "/me", Players, Private, (*server).me},
		{"PATCH", "/me", Players, Private, (*server).changeProfile},
		{"DELETE", "/me", Players, Private, (*server).deleteMe},
		{"GET", "/me/export", Players, Private, (*server).export},
		{"POST", "/me/merge", Players, Private, (*server).merge},
		{"POST", "/tokens", Players, Anonymous, (*server).signIn},
		{"POST", "/tokens/preview", Players, Anonymous, (*server).previewSignIn},
		{"POST", "/tokens/options", Players, Anonymous, (*server).beginPasskeySignIn},
		{"POST", "/me/link-codes", Players, Private, (*server).createLinkCode},
		{"POST", "/me/recovery-key", Players, Private, (*server).createRecoveryKey},
		{"POST", "/me/recovery-key/draft", Players, Private, (*server).draftRecoveryKey},
		{"POST", "/me/recovery-key/confirm", Players, Private, (*server).confirmRecoveryKey},
		{"POST", "/me/passkeys/options", Players, Private, (*server).beginAddPasskey},
		{"POST", "/me/passkeys", Players, Private, (*server).addPasskey},
		{"GET", "/me/passkeys", Players, Private, (*server).listPasskeys},
		{"DELETE", "/me/passkeys/{id}", Players, Private, (*server).removePasskey},
		{"GET", "/me/devices", Players, Private, (*server).listDevices},
		{"DELETE", "/me/devices/{id}", Players, Private, (*server).signOut},

		{"GET", "/me/checkpoints/{slot}", Checkpoints, Private, (*server).loadCheckpoint},
		{"PUT", "/me/checkpoints/{slot}", Checkpoints, Private, (*server).saveCheckpoint},

		{"GET", "/leagues", Leagues, Private, (*server).listLeagues},
		{"GET", "/me/places/{date}", Leagues, Private, (*server).ownPlaces},
		{"POST", "/leagues", Leagues, Private, (*server).createLeague},
		{"POST", "/leagues/preview", Leagues, Anonymous, (*server).previewLeague},
		{"POST", "/leagues/join", Leagues, Private, (*server).joinLeague},
		{"GET", "/leagues/{id}", Leagues, Private, (*server).league},
		{"DELETE", "/leagues/{id}", Leagues, Private, (*server).closeLeague},
		{"POST", "/leagues/{id}/invite-code", Leagues, Private, (*server).renewInvite},
		{"POST", "/leagues/{id}/read-key", Leagues, Private, (*server).renewReadKey},
		{"DELETE", "/leagues/{id}/members/{playerId}", Leagues, Private, (*server).removeMember},
		{"GET", "/leagues/{id}/daily/{date}", Leagues, Readers, (*server).leagueTable},
		{"GET", "/leagues/{id}/standings/{date}", Leagues, Readers, (*server).leagueStandings},
	}
}
