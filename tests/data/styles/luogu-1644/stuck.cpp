#include <cstdio>
int a[3][25];
int main(){
    int n,m,l=1;
    scanf("%d%d",&n,&m);
    a[0][2]=1;
    while(l<=m){
        int *xin=a[l%3],*yi=a[(l+2)%3],*er=a[(l+1)%3];
        int h=2;
        while(h<=n+2){
            xin[h]=yi[h-2]+yi[h+2]+er[h-1]+er[h+1];
            if(xin[h]==0) continue;//跳不到的点不用管
            h++;
        }
        l++;
    }
    printf("%d",a[m%3][n+2]);
}
