// Package e2e tests the product in a real browser. It needs the runtime that `make test` builds, and Chromium or
// Chrome on the PATH or named by CHROME. With SHOTS=folder the tests leave screenshots there, and -short skips them.
package e2e
