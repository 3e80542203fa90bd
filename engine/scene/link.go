package scene

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"strconv"
	"strings"
)

const linkVersion = "s1"

// Link is a place in a scene, as it travels in the fragment of an address.
type Link struct {
	Text string
	// Branch indexes Scene.Branches, and Step counts the steps already shown.
	Branch, Step int
	// At is what Step leaves open: a refused play, how much is told, whose seat is nearest. Only the table reads it,
	// and only while Step is the one that it was made for.
	At string
}

// Fragment returns "s1.DATA.CHECK", without a "#". It ends in a hex digit, which no chat program takes for
// punctuation.
func (l Link) Fragment() string {
	var packed bytes.Buffer
	head := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(max(0, l.Branch))), uint64(max(0, l.Step)))
	// The level is valid and a bytes.Buffer takes every write, so none of these fails.
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = w.Write(append(head, l.Text...))
	_ = w.Close()
	packed.WriteString(l.At) // past the end of the stream, where a release that knows no At stops reading
	return sealed(linkVersion + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes()))
}

func sealed(body string) string {
	return fmt.Sprintf("%s.%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

// IsLink reports whether a fragment starts as a link to a scene does, whole or not.
func IsLink(fragment string) bool {
	version, _, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), ".")
	digits, ok := strings.CutPrefix(version, "s")
	_, err := strconv.ParseUint(digits, 10, 16)
	return ok && err == nil
}

// ParseLink unpacks a fragment, with or without its "#". The error is an *Error.
func ParseLink(fragment string) (Link, error) {
	fragment = strings.TrimPrefix(strings.TrimSpace(fragment), "#")
	large := fail(tooLarge, strconv.Itoa(MaxBytes))
	switch {
	case !IsLink(fragment):
		return Link{}, fail(notALink)
	case len(fragment) > 2*MaxBytes:
		return Link{}, large
	}
	body := fragment[:max(0, strings.LastIndexByte(fragment, '.'))]
	version, data, _ := strings.Cut(body, ".")
	if sealed(body) != fragment {
		return Link{}, fail(linkDamaged)
	}
	if version != linkVersion {
		return Link{}, fail(linkTooNew)
	}
	decoded, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil {
		return Link{}, fail(linkDamaged)
	}
	packed := bytes.NewBuffer(decoded)
	payload, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), MaxBytes+2*binary.MaxVarintLen64+1))
	if err != nil {
		return Link{}, fail(linkDamaged)
	}
	var place [2]int
	for i := range place {
		n, size := binary.Uvarint(payload)
		if size <= 0 || n > math.MaxInt32 {
			return Link{}, fail(linkDamaged)
		}
		place[i], payload = int(n), payload[size:]
	}
	if len(payload) > MaxBytes {
		return Link{}, large
	}
	return Link{Text: string(payload), Branch: place[0], Step: place[1], At: packed.String()}, nil
}
