class Pair {
    int cell, moves;

    Pair(int cell, int moves) {
        this.cell = cell;
        this.moves = moves;
    }
}

public class Solution {
    private final Map<Integer, Integer> jumps = new HashMap<>();

    static int minThrows(int n, ArrayList<Integer> lad, ArrayList<Integer> sn) {
        Solution s = new Solution();
        lad.addAll(sn);
        for (int i = 0; i < lad.size(); i += 2) s.jumps.put(lad.get(i), lad.get(i + 1));
        return s.minThrows(n * n);
    }

    private int minThrows(int last) {
        boolean[] done = new boolean[last + 1];
        PriorityQueue<Pair> heap = new PriorityQueue<>((a, b) -> a.moves - b.moves);
        heap.add(new Pair(1, 0));
        while (!heap.isEmpty()) {
            Pair p = heap.poll();
            if (p.cell == last) return p.moves;
            if (done[p.cell]) continue;
            done[p.cell] = true;
            for (int next = p.cell + 1; next <= p.cell + 6 && next <= last; next++)
                heap.add(new Pair(jumps.getOrDefault(next, next), p.moves + 1));
        }
        return -1;
    }
}
