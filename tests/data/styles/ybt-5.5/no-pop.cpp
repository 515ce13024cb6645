#include<cstdio>
#include<string>
using namespace std;
string lujing="0,0";
int bianhao=1;
void dfs(char x,char y)
{
    if(x=='4'&&y=='8')
    {
        printf("%d:  %s\n",bianhao++,lujing.c_str());
        return;
    }
    for(int s=2;s>=-2;s--)
    {
        if(s==0) continue;
        char xx=x+s,yy=y+(s%2?2:1);
        if(xx<'0'||xx>'4'||yy>'8') continue;
        lujing+="-->";
        lujing+=xx;
        lujing+=',';
        lujing+=yy;
        dfs(xx,yy);
    }
}
int main()
{
    dfs('0','0');
    return 0;
}
