package lookup

import (
	"slices"
	"time"
)

// Request is a GET, or with a Body a POST of JSON.
type Request struct{ Address, Body string }

// Reply is what came of a Request.
type Reply struct {
	// Status is HTTP's, or Unreachable or TimedOut.
	Status     int
	Body       []byte
	RetryAfter time.Duration
}

// The Status of a request that got no reply.
const (
	Unreachable = 0
	TimedOut    = -1
)

// The limits that Fetch is to keep.
const (
	Patience = 15 * time.Second
	MaxReply = 8 << 20
)

// need is a request with what is to be done about it.
type need struct {
	Request
	// gap is the time to leave since the last request. Requests without one may run side by side.
	gap time.Duration
	// notBefore waits for a pause in typing.
	notBefore time.Time
	// read reports whether the body made sense. It also gets that of a 404.
	read func(body []byte) bool
}

// fault is why no requests are made until the visitor tries again. It is the id of a message.
type fault string

const (
	unreachable fault = "lookup.unreachable"
	slow        fault = "lookup.slow"
	limited     fault = "lookup.limited"
	down        fault = "lookup.down"
	broken      fault = "lookup.broken"
)

const (
	// typingPause is how long a name has to stand before it is sent.
	typingPause = 250 * time.Millisecond
	// sideBySide is how many of a publisher's files are fetched at once.
	sideBySide = 6
	// leastRest and mostRest bound the wait after a 429.
	leastRest, usualRest, mostRest = time.Second, 30 * time.Second, 5 * time.Minute
)

type queue struct {
	underWay []Request
	// answered is when the last reply came. Gaps count from there, so they hold however long a request travels.
	answered, restUntil, alarm time.Time
	fault                      fault
}

// Retry goes on after a fault. After a 429 it first waits as long as it was told to.
func (c *Cards) Retry() {
	c.fault = ""
	c.advance()
	c.changed(true)
}

// advance makes the requests whose time has come.
func (c *Cards) advance() {
	needs := c.needs()
	if c.save(); c.Stopped() {
		return
	}
	for _, n := range needs {
		if len(c.underWay) >= sideBySide || n.gap > 0 && len(c.underWay) > 0 {
			return
		}
		due := slices.MaxFunc([]time.Time{c.answered.Add(n.gap), n.notBefore, c.restUntil}, time.Time.Compare)
		if due.After(c.page.Now()) {
			c.wakeAt(due)
			return
		}
		if !slices.Contains(c.underWay, n.Request) {
			c.underWay = append(c.underWay, n.Request)
			c.page.Fetch(n.Request, func(r Reply) { c.receive(n, r) })
		}
	}
}

func (c *Cards) wakeAt(due time.Time) {
	if !c.alarm.IsZero() && !due.Before(c.alarm) {
		return
	}
	c.alarm = due
	c.page.After(due.Sub(c.page.Now()), func() {
		if c.alarm.Equal(due) {
			c.alarm = time.Time{}
			c.advance()
			c.changed(false)
		}
	})
}

func (c *Cards) receive(n need, r Reply) {
	c.underWay = slices.DeleteFunc(c.underWay, func(other Request) bool { return other == n.Request })
	c.answered = c.page.Now()
	switch {
	case r.Status == Unreachable:
		c.fault = unreachable
	case r.Status == TimedOut:
		c.fault = slow
	case r.Status == 429:
		rest := usualRest
		if r.RetryAfter > 0 {
			rest = min(max(r.RetryAfter, leastRest), mostRest)
		}
		c.fault, c.restUntil = limited, c.answered.Add(rest)
	case r.Status != 200 && r.Status != 404:
		c.fault = down
	case len(r.Body) > MaxReply || !n.read(r.Body):
		c.fault = broken
	}
	// A text is read again once for each wave of a publisher's files, and may then want fewer names.
	c.needs()
	c.changed(len(c.underWay) == 0)
	c.advance()
	c.changed(false)
}
