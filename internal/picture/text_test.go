package picture

import "testing"

func TestANameIsDrawnWholeOrNotAtAll(t *testing.T) {
	for name, want := range map[string]string{
		"Swift Ibis": "Swift Ibis", "Дина Νίκος": "Дина Νίκος", "Zoe\u0308": "Zoë", "🦩 Ibis 👩‍🔬": "Ibis", "<b>": "<b>",
		"山田": "", "Taro 山田": "", "مریم": "",
	} {
		if got := drawable(name); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}
