package names

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// isOffensive reads a name twice: as it is spaced, and with a capital letter
// starting a new word, as in "TwoWords".
func isOffensive(name string) bool {
	return offends(undisguise(name)) || offends(undisguise(innerCapital().ReplaceAllString(name, "$1 $2")))
}

func offends(text string) bool {
	match := patterns()
	for token := range strings.FieldsSeq(text) {
		if match.unmistakableWithin.MatchString(token) && !slices.ContainsFunc(wordsOf(token), isRealWord) {
			return true
		}
	}
	words := slices.DeleteFunc(wordsOf(text), func(word string) bool { return slices.Contains(fillers, word) })
	for first, word := range words {
		if !isRealWord(word) && wordOffends(word, len(words) == 1) {
			return true
		}
		for last := first + 1; last < len(words); last++ {
			if runOffends(words[first : last+1]) {
				return true
			}
		}
	}
	return false
}

func wordOffends(word string, isAlone bool) bool {
	match := patterns()
	if match.ambiguous.MatchString(word) {
		return isAlone || !slices.Contains(ambiguous, strings.Trim(word, digits))
	}
	return match.unmistakableWithin.MatchString(word) || match.rude.MatchString(word) || match.abuse.MatchString(word)
}

// runOffends reads neighbouring words as one. Two real words can spell a short
// rude one by chance ("Chin K."), so those count only when spelt letter by letter.
func runOffends(run []string) bool {
	joined := strings.Join(run, "")
	if len(joined) == len(run) {
		return wordOffends(joined, true)
	}
	return patterns().unmistakable.MatchString(joined) || patterns().abuse.MatchString(joined)
}

func isRealWord(word string) bool { return slices.Contains(realWords, word) }

const (
	digits = "0123456789"
	// masks hide any letter.
	masks = "*#%@"
	// signs stand for one letter: see standIns.
	signs = "!$|+"
)

// wordsOf leaves out numbers: digits can stand for letters, but 455 is only a number.
func wordsOf(text string) []string {
	words := strings.FieldsFunc(text, func(char rune) bool {
		return !unicode.IsLetter(char) && !strings.ContainsRune(digits+masks+signs, char)
	})
	for i, word := range words {
		words[i] = strings.TrimRight(word, "!")
	}
	return slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, digits) == "" })
}

var innerCapital = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Ll})(\p{Lu})`) })

// wordPatterns match the lists' words however they are spelt. All but the first
// match a whole text.
type wordPatterns struct{ unmistakableWithin, unmistakable, rude, ambiguous, abuse *regexp.Regexp }

var patterns = sync.OnceValue(func() wordPatterns {
	whole := func(pattern string) *regexp.Regexp {
		const padding = `[0-9x*]*`
		return regexp.MustCompile("^" + padding + "(?:" + pattern + ")" + padding + "$")
	}
	word := func(lists ...[]string) string { return anyOf(slices.Concat(lists...), true) + "[s$z]?" }
	insult, target := "(?:"+strings.Join(insults, "|")+")s?", word(rude, ambiguous, harmless)
	return wordPatterns{
		unmistakableWithin: regexp.MustCompile(anyOf(unmistakable, false)),
		unmistakable:       whole(word(unmistakable)),
		rude:               whole(word(unmistakable, rude)),
		ambiguous:          whole(word(ambiguous)),
		abuse:              whole(insult + target + "|" + target + insult),
	}
})

// standIns are the characters that are typed in a letter's place.
var standIns = map[rune]string{'a': "4@", 'b': "8", 'e': "3", 'g': "69", 'i': "1!|", 'l': "1|", 'o': "0", 's': "5$", 't': "7+", 'u': "v"}

// anyOf matches any of the words, with each letter repeated, replaced by a
// stand-in or masked. The first letter is never masked. Nor is the last, unless
// the word stands whole, or the stars after any name could be read as one.
func anyOf(words []string, isWhole bool) string {
	spellings := make([]string, len(words))
	for i, word := range words {
		for at, letter := range word {
			spelling := "[" + string(letter) + standIns[letter] + "]+"
			if at > 0 && (isWhole || at < len(word)-1) {
				spelling = "(?:" + spelling + "|[" + masks + "?_])"
			}
			spellings[i] += spelling
		}
	}
	return "(?:" + strings.Join(spellings, "|") + ")"
}

// lookAlikes are the Cyrillic and Greek letters that pass for Latin ones.
var lookAlikes = strings.NewReplacer(
	"а", "a", "с", "c", "е", "e", "і", "i", "к", "k", "о", "o", "р", "p", "ѕ", "s", "х", "x", "у", "y",
	"α", "a", "ε", "e", "ι", "i", "κ", "k", "ο", "o", "ı", "i", "ɡ", "g",
)

// undisguise folds width, case, accents and look-alikes, and drops what is invisible.
func undisguise(name string) string {
	return lookAlikes.Replace(strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Cf, unicode.Mn) {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFKD.String(name)))
}
