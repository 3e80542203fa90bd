// Command inresponse checks, explains and publishes scenes.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"text/tabwriter"
)

// commands are in the order of the help text. Each is declared in a file of its name.
var commands = []command{
	askCommand,
	cardsCommand,
	checkCommand,
	explainCommand,
	buildCommand,
	serveCommand,
}

// command describes itself, for the help text.
type command struct {
	name string
	// args shows the arguments that are not flags, such as "PATH...".
	args    string
	summary string
	// setup declares the flags, and returns what to run once they are parsed.
	setup func(flags *flag.FlagSet) action
}

// action runs a command on its arguments.
type action func(args []string, stdout io.Writer) error

// usageError is a mistake in the arguments. The command's help follows it, and the exit status is 2.
type usageError string

func (e usageError) Error() string { return string(e) }

// errReported sets the exit status to 1 for a command that has already printed its failures.
var errReported = errors.New("failures were reported")

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		printCommands(stderr)
		return 2
	}
	name, args := args[0], args[1:]
	if slices.Contains([]string{"version", "-version", "--version"}, name) {
		fmt.Fprintln(stdout, version())
		return 0
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, name) {
		if len(args) == 0 {
			printCommands(stdout)
			return 0
		}
		name, args = args[0], []string{"--help"}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if i < 0 {
		fmt.Fprintf(stderr, "inresponse: there is no command %q\n\n", name)
		printCommands(stderr)
		return 2
	}
	return commands[i].execute(args, stdout, stderr)
}

func (c command) execute(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := c.setup(flags)
	args, err := parseFlags(flags, args)
	if err == nil {
		err = act(args, stdout)
	}
	var usage usageError
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(stdout, flags)
		return 0
	case errors.As(err, &usage):
		fmt.Fprintf(stderr, "inresponse %s: %v\n\n", c.name, err)
		c.printHelp(stderr, flags)
		return 2
	case !errors.Is(err, errReported):
		fmt.Fprintf(stderr, "inresponse %s: %v\n", c.name, err)
		if unknown, is := errors.AsType[unknownName](err); is && unknown.poolOnly {
			fmt.Fprintln(stderr, noCatalogue)
		}
	}
	return 1
}

// parseFlags takes flags from anywhere before a "--", and returns the other arguments.
func parseFlags(flags *flag.FlagSet, args []string) ([]string, error) {
	var others, literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError(err.Error())
		}
		if flags.NArg() == 0 {
			return append(others, literal...), nil
		}
		others, args = append(others, flags.Arg(0)), flags.Args()[1:]
	}
}

func printCommands(w io.Writer) {
	fmt.Fprint(w, "In Response answers Magic rules questions by playing them out.\n\nUsage:\n")
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	for _, c := range commands {
		fmt.Fprintf(table, "  inresponse %s %s\t%s\n", c.name, c.args, c.summary)
	}
	table.Flush()
	fmt.Fprint(w, "\n\"inresponse COMMAND --help\" lists a command's flags, and \"inresponse --version\" prints the version.\n")
}

// version names the release or the commit, which Go notes in a program that it builds in a checkout.
func version() string {
	release := "(unknown)"
	if info, known := debug.ReadBuildInfo(); known && info.Main.Version != "" {
		release = info.Main.Version
	}
	return fmt.Sprintf("inresponse %s %s %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func (c command) printHelp(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprintf(w, "Usage: inresponse %s %s\n\n%s\n", c.name, c.args, c.summary)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	heading := "\nFlags, before or after the other arguments:\n"
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "false", "0"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		dashes := "--"
		if len(f.Name) == 1 {
			dashes = "-"
		}
		fmt.Fprintf(table, "%s  %s%s %s\t%s\n", heading, dashes, f.Name, value, usage)
		heading = ""
	})
	table.Flush()
}
