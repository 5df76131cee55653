// Runs a Go solution. `src/channel.rs` describes requests and frames.
package main

// The names are the driver's own, since the solution shares this package.
import (
	dungeon_bufio "bufio"
	dungeon_fmt "fmt"
	dungeon_os "os"
	dungeon_debug "runtime/debug"
	dungeon_strconv "strconv"
	dungeon_strings "strings"
	dungeon_time "time"
)

// Called when the grid is ready, just before the solution is.
var dungeon_start = func() {}

func dungeon_as[Room int | int32 | int64](grid [][]int) [][]Room {
	rooms := make([][]Room, len(grid))
	for row := range grid {
		rooms[row] = make([]Room, len(grid[row]))
		for col, room := range grid[row] {
			rooms[row][col] = Room(room)
		}
	}
	dungeon_start()
	return rooms
}

func dungeon_frame(grid [][]int, stop func()) (frame string) {
	defer func() {
		if cause := recover(); cause != nil {
			frame = dungeon_fmt.Sprintf("crash panic: %v\n%s", cause, dungeon_debug.Stack())
		}
	}()
	answer := dungeon_call(grid, len(grid), len(grid[0]))
	stop()
	switch value := answer.(type) {
	case nil:
		return "other "
	case int, int16, int32, int64, uint, uint32, uint64, float32, float64:
		return dungeon_fmt.Sprintf("number %v", value)
	default:
		return dungeon_fmt.Sprintf("other %v (%T)", value, value)
	}
}

func dungeon_timed(kept [][][]int, changes [][]int, pause func()) (frames []string) {
	var started dungeon_time.Time
	var elapsed dungeon_time.Duration
	stop := func() {
		stopped := dungeon_time.Since(started)
		elapsed += 2*stopped - dungeon_time.Since(started)
	}
	for _, change := range changes {
		kept[change[0]][change[1]][change[2]] = change[3]
		dungeon_start = func() {
			if change[4] == 2 {
				pause()
			}
			started = dungeon_time.Now()
		}
		if change[4] > 0 {
			frames = append(frames, dungeon_frame(kept[change[0]], stop))
		}
	}
	return append(frames, dungeon_fmt.Sprint("time ", elapsed.Nanoseconds()))
}

func main() {
	dungeon_debug.SetMaxStack(64 << 20)
	requests, err := dungeon_os.Open(dungeon_os.Getenv("DUNGEON_REQUESTS"))
	if err != nil {
		requests = dungeon_os.Stdin
	}
	frames, err := dungeon_os.OpenFile(dungeon_os.Getenv("DUNGEON_FRAMES"), dungeon_os.O_WRONLY, 0)
	if err != nil {
		panic(err)
	}
	words := dungeon_bufio.NewScanner(requests)
	words.Split(dungeon_bufio.ScanWords)
	next := func() int {
		words.Scan()
		number, _ := dungeon_strconv.Atoi(words.Text())
		return number
	}
	say := func(texts ...string) {
		for _, text := range texts {
			dungeon_fmt.Fprintln(frames, dungeon_strings.ReplaceAll(text, "\n", "\x1f"))
		}
	}
	var kept [][][]int
	say("ready")
	for words.Scan() {
		name := words.Text()
		next() // Go has no drafts, and so no count of turns.
		next()
		grid := make([][]int, next())
		cols := next()
		for row := range grid {
			grid[row] = make([]int, cols)
			for col := range grid[row] {
				grid[row][col] = next()
			}
		}
		switch name {
		case "keep":
			kept = append(kept, grid)
		case "time":
			say(dungeon_timed(kept, grid, func() { say("ready"); next() })...)
		default:
			say(dungeon_frame(grid, func() {}))
		}
	}
}
