public class Solution {
    public int calculateMinimumHP(ArrayList<ArrayList<Integer>> A) {
        int m = A.size(), n = A.get(0).size();
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                int down = i + 1 < m ? A.get(i + 1).get(j) : Integer.MAX_VALUE;
                int right = j + 1 < n ? A.get(i).get(j + 1) : Integer.MAX_VALUE;
                int next = (i == m - 1 && j == n - 1) ? 1 : Math.min(down, right);
                A.get(i).set(j, Math.max(1, next - A.get(i).get(j)));
            }
        }
        return A.get(0).get(0);
    }
}
