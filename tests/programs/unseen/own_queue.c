#include <stdio.h>
#define MAX 300

char map[MAX][MAX + 1];
int visit[MAX][MAX];
int qy[MAX * MAX], qx[MAX * MAX];
int front, rear;
int N;

int has_mine(int y, int x)
{
	int i, j;
	for (i = y - 1; i <= y + 1; i++)
	{
		for (j = x - 1; j <= x + 1; j++)
		{
			if (i < 0 || j < 0 || i >= N || j >= N) continue;
			if (map[i][j] == '*') return 1;
		}
	}
	return 0;
}

void push(int y, int x)
{
	visit[y][x] = 1;
	qy[rear] = y;
	qx[rear] = x;
	rear++;
}

void bfs(int sy, int sx)
{
	int i, j;
	front = rear = 0;
	push(sy, sx);
	while (front < rear)
	{
		int y = qy[front];
		int x = qx[front];
		front++;
		if (has_mine(y, x)) continue;
		for (i = y - 1; i <= y + 1; i++)
		{
			for (j = x - 1; j <= x + 1; j++)
			{
				if (i >= 0 && j >= 0 && i < N && j < N && !visit[i][j]) push(i, j);
			}
		}
	}
}

int main(void)
{
	int T, test_case, i, j;
	scanf("%d", &T);
	for (test_case = 1; test_case <= T; test_case++)
	{
		int click = 0;
		scanf("%d", &N);
		for (i = 0; i < N; i++)
		{
			scanf("%s", map[i]);
			for (j = 0; j < N; j++) visit[i][j] = 0;
		}
		for (i = 0; i < N; i++)
		{
			for (j = 0; j < N; j++)
			{
				if (visit[i][j] || has_mine(i, j)) continue;
				bfs(i, j);
				click++;
			}
		}
		for (i = 0; i < N; i++)
		{
			for (j = 0; j < N; j++)
			{
				if (map[i][j] == '.' && !visit[i][j]) click++;
			}
		}
		printf("#%d %d\n", test_case, click);
	}
	return 0;
}
