#include<iostream>
using namespace std;
long long lu[25][19];//m 最大是 18
void jia(int h,int l,long long ge){
    if(h>=0) lu[h][l]+=ge;
}
int main(){
    int n,m;cin>>n>>m;
    jia(0,0,1);
    //把棋盘按列拉成一条线，一个循环就够了
    for(int t=0;t<(n+1)*m;t++){
        int h=t%(n+1),l=t/(n+1);
        long long ge=lu[h][l];
        if(!ge) continue;
        jia(h+1,l+2,ge),jia(h-1,l+2,ge);
        jia(h+2,l+1,ge),jia(h-2,l+1,ge);
    }
    cout<<lu[n][m]<<endl;
    return 0;
}
