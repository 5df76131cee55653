package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var r, c int
	fmt.Fscan(in, &r, &c)
	a := make([]int, r*c)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	for k := r*c - 1; k >= 0; k-- {
		next := 1 << 30
		if k == r*c-1 {
			next = 1
		}
		if k+c < r*c {
			next = a[k+c]
		}
		if k%c != c-1 && a[k+1] < next {
			next = a[k+1]
		}
		if a[k] = next - a[k]; a[k] < 1 {
			a[k] = 1
		}
	}
	fmt.Println(a[0])
}
