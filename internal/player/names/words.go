package names

import "strings"

// The filter's lists, which are English only. Most rude words are also parts of
// real names (Hancock, Yamashita), and some are real names, so each list is
// refused in fewer places than the one before.
var (
	// unmistakable words are refused wherever they stand, even split across words.
	unmistakable = strings.Fields(`
		nigger nlgger nigga faggot wetback raghead towelhead hitler siegheil whitepower
		fuck cunt whore bitch asshole arsehole bullshit dumbass blowjob rimjob masturbat pedophile paedophile`)

	// rude words are refused as whole words.
	rude = strings.Fields(`
		fag tranny shemale retard nazi kkk beaner darkie niggu
		shit slut twat wanker bastard biatch btch fck phuck ass arse piss turd bollock douchebag stfu gtfo
		anus penis vagina clitoris labia scrotum ballsack tits titty tittie boob boner dildo jizz fellatio
		porn sex horny incest rape rapist prostitute`)

	// ambiguous words are also names, or parts of phrases: Dong-gook, Van Dyke,
	// Maine Coon. One is let in when it is spelt plainly beside another word.
	ambiguous = strings.Fields(`
		kike gook coon coons paki jap dyke dykes chink spic cock cocks anal cum pussy prick wank fuk`)

	// harmless words are refused only beside one of the insults.
	harmless = strings.Fields(`dick butt jew muslim gay blacks`)

	// insults turn a word of any list into abuse, joined to it or not.
	insults = strings.Fields(`
		head face hole bag suck sucker lick licker eat eater kill killer hate hater basher gas
		big dirty filthy stupid dumb ugly`)

	// fillers are passed over, so that "Kill all X" is read as "Kill X".
	fillers = strings.Fields(`all the my you`)

	// realWords hold an unmistakable word, or look like a rude one with a letter
	// doubled. Each is let in as it is spelt here.
	realWords = strings.Fields(`
		scunthorpe snigger sniggers sniggered sniggering niggard niggardly cuntz babitch bitche bitchu whitler whittler
		fagg bonner bonners rappe annal annals annus aass assess`)
)
