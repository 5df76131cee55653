package main

import "fmt"

func CalculateMinimumHP(rooms [][]int) (hp int) {
	n := len(rooms[0])
	f := make([]int, n+1)
	for j := range f {
		f[j] = 1 << 30
	}
	f[n-1] = 1
	for i := len(rooms) - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			if hp = minInt(f[j], f[j+1]) - rooms[i][j]; hp < 1 {
				hp = 1
			}
			f[j] = hp
		}
	}
	return
}

func main() {
	fmt.Println(CalculateMinimumHP([][]int{{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}))
}
