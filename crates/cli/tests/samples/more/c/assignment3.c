#include <stdio.h>

int a[205][205], h[205][205];

int main(void)
{
	int r, c, i, j, t;
	printf("Enter the number of rows and columns: ");
	scanf("%d %d", &r, &c);
	printf("Enter the rooms:\n");
	for (i = 0; i < r; i++)
		for (j = 0; j < c; j++)
			scanf("%d", &a[i][j]);
	for (i = r - 1; i >= 0; i--)
		for (j = c - 1; j >= 0; j--) {
			if (i == r - 1 && j == c - 1) t = 1;
			else if (i == r - 1) t = h[i][j + 1];
			else if (j == c - 1) t = h[i + 1][j];
			else t = h[i + 1][j] < h[i][j + 1] ? h[i + 1][j] : h[i][j + 1];
			h[i][j] = t - a[i][j] > 0 ? t - a[i][j] : 1;
		}
	printf("The knight needs %d health.\n", h[0][0]);
	return 0;
}
