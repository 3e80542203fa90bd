package store

import (
	"strings"
	"sync"
	"syscall/js"
)

// The browser's storages. Local lasts and is shared by all tabs; Tab outlives a reload and is one tab's own.
const (
	Local browser = "localStorage"
	Tab   browser = "sessionStorage"
)

type browser string

// use turns the browser's exceptions into errors. Even naming a storage may throw, and Go only survives a throw
// in a call: hence Reflect.
func (b browser) use(do func(storage js.Value)) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = ErrBlocked
			if thrown, ok := p.(js.Error); ok && thrown.Get("name").String() == "QuotaExceededError" {
				err = ErrFull
			}
		}
	}()
	do(js.Global().Get("Reflect").Call("get", js.Global(), string(b)))
	return nil
}

func (b browser) Keys() (keys []string, err error) {
	err = b.use(func(s js.Value) {
		list := js.Global().Get("Object").Call("keys", s)
		for i := range list.Length() {
			keys = append(keys, list.Index(i).String())
		}
	})
	return keys, err
}

func (b browser) Get(key string) (value string, err error) {
	err = b.use(func(s js.Value) {
		if found := s.Call("getItem", key); !found.IsNull() {
			value = found.String()
		}
	})
	return value, err
}

func (b browser) Set(key, value string) error {
	err := b.use(func(s js.Value) { s.Call("setItem", key, value) })
	if err == nil && b == Local && !strings.HasPrefix(key, keyPrefix("setting")) {
		askToPersist()
	}
	return err
}

// askToPersist asks the browser not to drop the storage, as Safari does after seven days without a visit. Firefox
// puts the question to the reader, so it waits until they have made something.
var askToPersist = sync.OnceFunc(func() {
	// Only a secure page has it.
	if storage := js.Global().Get("navigator").Get("storage"); storage.Truthy() {
		storage.Call("persist")
	}
})

func (b browser) Remove(key string) error {
	return b.use(func(s js.Value) { s.Call("removeItem", key) })
}
