package bulk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"example.com/inresponse/engine/catalog"
)

// Download says where the file comes from, and whom to tell how far it has got.
type Download struct {
	// Service is the address of Scryfall's API.
	Service string
	// Patience is how long the service may stay silent.
	Patience time.Duration
	// Progress is given the bytes so far, and their total or 0.
	Progress func(done, total int64)
}

var errSilent = errors.New("Scryfall has stopped answering") //nolint:staticcheck // it is a name

// Fetch downloads the current file and returns its cards. If anything fails, the last file stays as it is.
func (c Cache) Fetch(ctx context.Context, d Download) (cards *catalog.Index, err error) {
	if c == "" {
		return nil, errors.New("this user has no cache folder to download into")
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(d.Patience, func() { cancel(errSilent) })
	defer silence.Stop()
	address, err := d.find(ctx)
	if err == nil {
		err = c.replace(c.Fetched(), func(file *os.File) error {
			if err := d.copy(ctx, address, file, silence); err != nil {
				return err
			}
			silence.Stop()
			if cards, err = read(file.Name()); err != nil {
				return fmt.Errorf("the download is broken: %w", cmp.Or(errors.Unwrap(err), err))
			}
			return nil
		})
	}
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	if info, err := os.Stat(c.Fetched()); err == nil {
		_ = c.keep(c.Fetched(), info, cards) // or else the next command reads the file again
	}
	return cards, nil
}

// find asks for the address of today's file.
func (d Download) find(ctx context.Context) (string, error) {
	response, err := get(ctx, strings.TrimSuffix(d.Service, "/")+"/bulk-data/oracle-cards")
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var file struct {
		Lines string `json:"jsonl_download_uri"`
		Array string `json:"download_uri"`
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxObject)).Decode(&file); err != nil || file.Lines+file.Array == "" {
		return "", errors.New("the reply from Scryfall is broken: it names no file")
	}
	return cmp.Or(file.Lines, file.Array), nil
}

func (d Download) copy(ctx context.Context, address string, file io.Writer, silence *time.Timer) error {
	response, err := get(ctx, address)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	total := max(response.ContentLength, 0)
	for done := int64(0); max(done, total) <= maxBytes; {
		n, err := io.CopyN(file, response.Body, 1<<15)
		silence.Reset(d.Patience)
		done += n
		if d.Progress(done, total); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the download was cut off: %w", err)
		}
	}
	return fmt.Errorf("the file is larger than the limit of %d GiB", maxBytes>>30)
}

func get(ctx context.Context, address string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json;q=0.9,*/*;q=0.8")
	request.Header.Set("User-Agent", "InResponse/1")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("cannot reach Scryfall: %w", err)
	}
	if response.StatusCode == http.StatusOK {
		return response, nil
	}
	response.Body.Close()
	if response.StatusCode == http.StatusTooManyRequests {
		return nil, errors.New("too many requests have gone to Scryfall (429); wait a minute")
	}
	return nil, fmt.Errorf("the answer from Scryfall is %d %s", response.StatusCode, http.StatusText(response.StatusCode))
}
