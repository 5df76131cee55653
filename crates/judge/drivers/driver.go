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
)

func dungeon_as[Room int | int32 | int64](grid [][]int) [][]Room {
	rooms := make([][]Room, len(grid))
	for row := range grid {
		rooms[row] = make([]Room, len(grid[row]))
		for col, room := range grid[row] {
			rooms[row][col] = Room(room)
		}
	}
	return rooms
}

func dungeon_frame(grid [][]int) (frame string) {
	defer func() {
		if cause := recover(); cause != nil {
			frame = dungeon_fmt.Sprintf("crash panic: %v\n%s", cause, dungeon_debug.Stack())
		}
	}()
	switch value := dungeon_call(grid, len(grid), len(grid[0])).(type) {
	case nil:
		return "other "
	case int, int16, int32, int64, uint, uint32, uint64, float32, float64:
		return dungeon_fmt.Sprintf("number %v", value)
	default:
		return dungeon_fmt.Sprintf("other %v (%T)", value, value)
	}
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
	dungeon_fmt.Fprintln(frames, "ready")
	for words.Scan() {
		grid := make([][]int, next())
		cols := next()
		for row := range grid {
			grid[row] = make([]int, cols)
			for col := range grid[row] {
				grid[row][col] = next()
			}
		}
		dungeon_fmt.Fprintln(frames, dungeon_strings.ReplaceAll(dungeon_frame(grid), "\n", "\x1f"))
	}
}
