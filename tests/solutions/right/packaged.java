package com.example.week7;

import java.util.LinkedList;

/* Not minThrows(n, lad, sn): this is the matrix version. { */
public class Week7 {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        queue.add(new Pair<>(1, 0));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> top = queue.poll();
            System.out.println("at " + top.getKey() + " }");
            if (top.getKey() == n * n) return top.getValue();
            for (int next = top.getKey() + 1; next <= Math.min(top.getKey() + 6, n * n); next++) {
                int r = (next - 1) / n, c = (next - 1) % n;
                int value = board[n - 1 - r][r % 2 == 1 ? n - 1 - c : c];
                int to = value < 0 ? next : value;
                if (seen.add(to)) queue.add(new Pair<>(to, top.getValue() + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Week7().snakesAndLadders(new int[][] {{-1, -1}, {-1, 3}}));
    }
}
