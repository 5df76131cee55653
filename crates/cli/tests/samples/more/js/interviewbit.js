module.exports = {
 //param A : array of array of integers
 //return an integer
    calculateMinimumHP : function(A){
        var n = A[0].length, dp = [];
        for (var k = 0; k <= n; k++) dp.push(Number.MAX_SAFE_INTEGER);
        dp[n - 1] = 1;
        for (var i = A.length - 1; i >= 0; i--)
            for (var j = n - 1; j >= 0; j--)
                dp[j] = this.step(Math.min(dp[j], dp[j + 1]), A[i][j]);
        return dp[0];
    },
    step : function(after, room){
        return Math.max(1, after - room);
    }
};
